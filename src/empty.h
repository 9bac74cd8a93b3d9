// A compile that must not use a precompiled header reads this first.
