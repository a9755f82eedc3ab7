import HNCBytes

/// The code around a literal, as the idioms read it.
struct CallContext {
    private static let reach = 100

    /// The function that is given the literal, in lower case.
    var callee: String
    /// The same as it is written.
    let writtenCallee: String
    /// What the call searches, in lower case: `row` in `row.select("…")` and in `select(row, "…")`.
    let owner: String
    /// The line up to the literal, in lower case and without spaces.
    let lead: String
    /// The rest of the line, likewise but with its spaces.
    let trail: String
    /// The name that it is given to, as in `name = "…"` or `name: "…"`, in lower case.
    let receiver: String
    let isFirstArgument: Bool
    /// The tag that the call has just been given. Empty if there is none.
    var tag = ""

    init(of literal: Literal, in source: [UInt8]) {
        let start = literal.extent.lowerBound
        let end = literal.extent.upperBound
        let lastSign = source.start(before: start, while: \.isSpace)
        let lineStart = source.start(before: lastSign, limit: Self.reach) { !$0.endsLine }
        lead = String(
            decoding: source[lineStart..<start].filter { !$0.isSpace }.map(\.lowercased), as: UTF8.self)
        let after = source[min(end, source.count)...].prefix(Self.reach).prefix { !$0.endsLine }
        trail = String(decoding: after.drop(while: \.isSpace).map(\.lowercased), as: UTF8.self)
        writtenCallee = literal.call.map { Self.name(before: $0, in: source) } ?? ""
        callee = writtenCallee.lowercased()
        owner = literal.call.map { Self.owner(ofCall: $0, in: source) } ?? ""
        let receiverEnd = source.start(before: start) { $0.isAny(of: "=:+{ ") }
        receiver = source.text(source.start(before: receiverEnd, while: \.isOfName)..<receiverEnd).lowercased()
        isFirstArgument = literal.call == lastSign - 1
    }

    func follows(_ signs: String...) -> Bool { signs.contains(where: lead.hasSuffix) }

    func precedes(_ signs: String...) -> Bool { signs.contains(where: trail.hasPrefix) }

    /// `title_class` in `TITLE_CLASS: str = "…"`.
    var assignedName: String {
        guard follows("=", ":", "=@", ":@") else { return "" }
        let target = lead.utf8.reversed().prefix { !$0.isAny(of: "({,;<.") }.reversed()
        return String(decoding: target.filter(\.isOfName), as: UTF8.self)
    }

    static func owner(ofCall parenthesis: Int, in source: [UInt8]) -> String {
        let firstEnd = source.end(from: parenthesis + 1, while: \.isOfName)
        if source[at: firstEnd] == UInt8(ascii: ",") { return source.text(parenthesis + 1..<firstEnd).lowercased() }
        let nameStart = source.start(before: parenthesis, while: \.isOfName)
        guard source[at: nameStart - 1].isAny(of: ".>") else { return "" }
        let end = source.start(before: nameStart) { $0.isAny(of: ".->?!") || $0.isSpace }
        // The result of another call is known by that call, with its arguments.
        var depth = 0
        let brackets = source.start(before: end) { byte in
            if byte.isAny(of: ")]") { depth += 1 }
            defer { if byte.isAny(of: "([") { depth -= 1 } }
            return depth > 0
        }
        return source.text(source.start(before: brackets, while: \.isOfName)..<end).lowercased()
    }

    /// Lisp names its function after the parenthesis: `dombyclass` for `(dom-by-class page "score")`.
    private static func head(ofLispFormAt parenthesis: Int, in source: [UInt8]) -> String? {
        let end = source.end(from: parenthesis + 1) { $0.isLetter || $0 == UInt8(ascii: "-") }
        let head = source[parenthesis + 1..<end]
        guard source[at: end].isSpace, head.dropFirst().dropLast().contains(UInt8(ascii: "-")) else { return nil }
        return String(decoding: head.filter(\.isLetter), as: UTF8.self)
    }

    static func name(before parenthesis: Int, in source: [UInt8]) -> String {
        var end = source.start(before: parenthesis, limit: 2) { $0.isAny(of: "!?") }
        // Type arguments, as in `querySelector<HTMLElement>(`.
        if source[at: end - 1] == UInt8(ascii: ">") {
            end = max(0, source.start(before: end, limit: 60) { $0 != UInt8(ascii: "<") } - 1)
        }
        let start = source.start(before: end, while: \.isOfName)
        let name = source.text(start..<end)
        if name.isEmpty, let head = head(ofLispFormAt: parenthesis, in: source) { return head }
        // `Regex::new` and `errors.New` are told by their owner.
        guard name.lowercased() == "new" else { return name }
        let ownerEnd = source.start(before: start, limit: 2) { $0.isAny(of: ".:") }
        let owner = source.text(source.start(before: ownerEnd, while: \.isOfName)..<ownerEnd).lowercased()
        return owner == "errors" ? "error" : owner
    }
}
