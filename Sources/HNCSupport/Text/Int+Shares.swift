/// How a count compares with the whole that it is a part of.
extension Int {
    package func isHalfOrMore(of whole: Int) -> Bool { self * 2 >= whole }

    package func isOverHalf(of whole: Int) -> Bool { self * 2 > whole }

    /// At least 80%.
    package func isMost(of whole: Int) -> Bool { self * 5 >= whole * 4 }

    /// At least 90%.
    package func isNearlyAll(of whole: Int) -> Bool { self * 10 >= whole * 9 }
}
