// A game that is given no seed draws one, and where its food falls must not decide a test.
// It starts afresh for each file and not each test, or the page's ids would repeat within a file.
let state = 20261225;
Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
