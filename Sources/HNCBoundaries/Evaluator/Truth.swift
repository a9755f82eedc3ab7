/// What we know of a condition.
enum Truth {
    case yes, no
    /// It differs from one machine to another, so both outcomes are right.
    case varying
    /// It has one answer, which we cannot work out.
    case unknown

    init(_ holds: Bool) { self = holds ? .yes : .no }

    var isSettled: Bool { self == .yes || self == .no }

    var negated: Truth { isSettled ? Truth(self == .no) : self }

    static func all(_ truths: [Truth]) -> Truth { [.no, .unknown, .varying].first(where: truths.contains) ?? .yes }

    static func any(_ truths: [Truth]) -> Truth { all(truths.map(\.negated)).negated }

    /// Where the machine decides which of them applies.
    static func either(_ truths: [Truth]) -> Truth {
        guard let first = truths.first, !truths.contains(.unknown) else { return .unknown }
        return truths.allSatisfy { $0 == first } ? first : .varying
    }
}
