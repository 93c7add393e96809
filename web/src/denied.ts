/** Where storage is denied, even naming `sessionStorage` throws. */
export function unlessDenied<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
