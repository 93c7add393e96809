from statistics import median, quantiles


def report(title, ratios, goal, met):
    """Print paired ratios as a median with its quartiles, and say whether the goal is met."""
    low, _, high = quantiles(ratios)
    passed = met(median(ratios))
    verdict = f"; goal {goal}: {'met' if passed else 'MISSED'}" if goal else ""
    print(f"{title}: {median(ratios):.2f} ({low:.2f} to {high:.2f}){verdict}", flush=True)
    return passed


def faster(title, pairs, least):
    """Each pair is our milliseconds and the rival's."""
    return report(
        _timed(title, pairs, "times faster"),
        [b / a for a, b in pairs],
        f"at least {least}",
        lambda ratio: ratio >= least,
    )


def longer(title, pairs, most=None):
    met = (lambda ratio: ratio <= most) if most else (lambda _: True)
    return report(_timed(title, pairs, "times as long"), [a / b for a, b in pairs], most and f"at most {most}", met)


def _timed(title, pairs, unit):
    ours, theirs = map(median, zip(*pairs, strict=True))
    return f"{title} ({ours:.1f} ms and {theirs:.1f} ms), {unit}"
