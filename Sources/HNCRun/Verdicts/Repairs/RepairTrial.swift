/// What a program or a script did with some repairs in place.
protocol RepairTrial {
    /// True if it gives something that the other lacks. Ending a crash is no gain.
    func yieldsMore(than other: Self) -> Bool

    /// True if it gives all that the other does, and has no fault that the other is free of.
    func isNoWorse(than other: Self) -> Bool
}

extension Observation: RepairTrial {
    func yieldsMore(than other: Observation) -> Bool {
        let lack = other.symptoms(since: self)
        return isBetter(than: other) && !(lack.losses.isEmpty && lack.mixups.isEmpty)
    }

    func isNoWorse(than other: Observation) -> Bool {
        var harm = symptoms(since: other)
        // A program without results has only the values in its complaints to lose.
        if values.hasResults, !other.values.hasResults { harm.losses = [] }
        return harm.isEmpty
    }
}
