### On a page that a student is handed back. It names no flag: they may not have the product.

time-allowed = { "" }
one-marble-input = { "" }
fault-unasked-path = <bad>Extra output.</bad>
    .advice = It prints a path after the number, which problem { $problem } does not ask for.
other-problem = Every answer is right for problem { $problem }, which is not the one that it was checked for.
