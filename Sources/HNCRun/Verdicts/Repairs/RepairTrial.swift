/// What a program or a script did with some repairs in place.
protocol RepairTrial {
    /// True if it gives something that the other lacks. Ending a crash is no gain.
    func yieldsMore(than other: Self) -> Bool

    /// True if it gives all that the other does, and has no fault that the other is free of.
    func isNoWorse(than other: Self) -> Bool
}
