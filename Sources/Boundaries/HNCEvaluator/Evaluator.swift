/// Works out what a manifest declares without running it: it can touch no file, process or variable of the machine.
/// Where a condition is unknown it follows both sides, so the result holds what any machine would get.
package final class Evaluator {
    /// A static member or an initialiser, as it was called.
    struct Signature: Equatable {
        let type: String
        let labels: [String?]
    }

    private static let stepLimit = 2_000_000
    private static let depthLimit = 120
    /// What a manifest declares by. An edit of these that we cannot follow leaves the result in doubt.
    static let declaringFields: Set = ["targets", "dependencies"]

    let declarations: ScriptDeclarations
    /// Every record, in the order in which they were made.
    package private(set) var records: [Record] = []
    /// True if some code may have changed a target in a way that we could not follow.
    package var hasLostTrack = false
    /// How many unknown conditions are open.
    var unknownBranchDepth = 0
    /// The static members and initialisers that are running.
    var constructing: [Signature] = []
    package private(set) lazy var globals = variables(inside: nil)
    private var blocks: [Variables] = []
    private var steps = 0
    private var depth = 0

    package init(_ script: Script, helpers: ScriptDeclarations = ScriptDeclarations()) {
        var declarations = helpers
        declarations.add(script)
        self.declarations = declarations
        var frame = Frame()
        _ = run(script.statements, in: globals, frame: &frame)
    }

    deinit {
        // They may refer to each other in rings, or in chains too long to free by recursion.
        for record in records { record.fields = [] }
        for block in blocks { block.slots = [:] }
    }

    /// Counts work, and is false once the limit is spent.
    func spend(_ count: Int = 1) -> Bool {
        steps += count
        if steps > Self.stepLimit { hasLostTrack = true }
        return steps <= Self.stepLimit
    }

    /// Nil past the limit of work or depth.
    package func deeper<Result>(_ work: () -> Result) -> Result? {
        guard depth < Self.depthLimit else {
            hasLostTrack = true
            return nil
        }
        depth += 1
        defer { depth -= 1 }
        return spend() ? work() : nil
    }

    func inUnknownBranch<Result>(_ work: () -> Result) -> Result {
        unknownBranchDepth += 1
        defer { unknownBranchDepth -= 1 }
        return work()
    }

    func variables(inside outer: Variables?, owner: String? = nil) -> Variables {
        _ = spend(4)
        blocks.append(Variables(inside: outer, owner: owner ?? outer?.owner))
        return blocks[blocks.count - 1]
    }

    func record(_ name: String, of type: String?, _ fields: [Record.Field] = []) -> Record {
        _ = spend(4 + fields.count)
        records.append(Record(name: name, type: type, fields: fields, unknownBranchDepth: unknownBranchDepth))
        return records[records.count - 1]
    }

    func value(of expression: Expression, in block: Variables) -> Value {
        let value = deeper { evaluate(expression, in: block) } ?? .unknown
        // Paying for size ends a value that doubles again and again.
        let size = value.text?.utf8.count ?? value.items.count
        return spend(size / 16) ? value : .unknown
    }

    func fields(_ arguments: [Expression.Argument], in block: Variables) -> [Record.Field] {
        arguments.map { argument in Record.Field(label: argument.label, value: value(of: argument.value, in: block)) }
    }

    private func evaluate(_ expression: Expression, in block: Variables) -> Value {
        switch expression {
        case .constant(let value): return value
        case .name(let name): return value(named: name, in: block)
        case .member(nil, let name): return .record(record(name, of: nil))
        case .member(let base?, let name): return member(name, of: value(of: base, in: block))
        case .call(let callee, let arguments, let position): return call(callee, arguments, at: position, in: block)
        case .element(let base, let key): return element(of: value(of: base, in: block), at: value(of: key, in: block))
        case .list(let items): return .flat(items.map { item in value(of: item, in: block) })
        case .tuple(let parts): return .record(record("", of: "", fields(parts, in: block)))
        case .closure(let function): return .closure(function, block)
        case .not(let operand): return Value(value(of: operand, in: block).truth.map { truth in !truth })
        case .binary(let left, let sign, let right):
            return Value(value(of: left, in: block), sign, value(of: right, in: block))
        case .interpolation(let parts):
            let texts = parts.compactMap { part in description(of: value(of: part, in: block)) }
            return texts.count == parts.count ? .text(texts.joined()) : .unknown
        case .inoutArgument(let variable):
            // A record changes in place. What the callee does to anything else is not written back.
            if case let inoutArgument = value(of: variable, in: block), inoutArgument.record != nil {
                return inoutArgument
            }
            assign(.list([.unknown]), to: variable, adding: true, in: block)
            return value(of: variable, in: block)
        case .choice(let condition, let first, let second):
            if let truth = value(of: condition, in: block).truth { return value(of: truth ? first : second, in: block) }
            return value(of: first, in: block).or(value(of: second, in: block))
        }
    }

    package func description(of value: Value) -> String? {
        switch value {
        case .number(let number): String(number)
        case .record(let record) where record.fields.isEmpty && declarations.enumCase(record) != nil:
            declarations.members(named: "description", of: record.type, isStatic: false).isEmpty
                ? record.name : member("description", of: value).text
        default: resolved(value, as: "String").text
        }
    }
}

extension Value {
    /// Unknown for nil.
    init(_ truth: Bool?) { self = truth.map(Value.truth) ?? .unknown }

    init(_ left: Value, _ sign: String, _ right: Value) {
        switch (sign, left, right) {
        case ("+", .text(let start), .text(let end)): self = .text(start + end)
        case ("+", .number(let first), .number(let second)): self = .number(first &+ second)
        case ("+", .list, _), ("+", _, .list), ("+", .record, .record):
            self = left.text == nil && right.text == nil ? .flat([left, right]) : .unknown
        case ("==", _, _): self.init(left.equals(right))
        case ("!=", _, _): self.init(left.equals(right).map { isEqual in !isEqual })
        case ("&&", .truth(false), _), ("&&", _, .truth(false)): self = .truth(false)
        case ("||", .truth(true), _), ("||", _, .truth(true)): self = .truth(true)
        case ("&&", .truth, .truth), ("||", .truth, .truth): self = right
        case ("??", _, _): self = left.isNothing.map { isNothing in isNothing ? right : left } ?? left.or(right)
        default: self = .unknown
        }
    }
}
