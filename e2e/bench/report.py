from statistics import median, quantiles


def report(title, ratios, goal, met):
    """Print paired ratios as a median with its quartiles, and say whether the goal is met."""
    low, _, high = quantiles(ratios)
    passed = met(median(ratios))
    print(f"{title}: {median(ratios):.2f} ({low:.2f} to {high:.2f}); goal {goal}: {'met' if passed else 'MISSED'}")
    return passed
