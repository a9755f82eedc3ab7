/// Works out what a manifest declares without running it: it can touch no file, process or variable of the machine.
/// Where a condition depends on the machine it follows both sides, so the result holds what any machine would get.
/// Whatever it does not model makes all that it could touch unknown.
final class Evaluator {
    /// A static member or an initialiser, as it was called.
    struct Signature: Equatable {
        let type: String
        let labels: [String?]
    }

    /// Code runs under it that may not run at all.
    private struct OpenCondition {
        let truth: Truth
        let number: Int
    }

    static let textLimit = 10_000
    private static let itemLimit = 20_000
    private static let stepLimit = 2_000_000
    private static let depthLimit = 120

    let declarations: ScriptDeclarations
    /// SwiftPM's targets are objects, and Tuist's are structs.
    let isPackage: Bool
    /// Every record, in the order in which they were made.
    private(set) var records: [Record] = []
    /// Why no value can be trusted, if so.
    private(set) var failure: String?
    /// The static members and initialisers that are running.
    var constructing: [Signature] = []
    /// The functions that are running because unknown code may call them.
    var suspected: Set<String> = []
    /// The stored static properties of each type.
    var statics: [String: Record] = [:]
    private(set) lazy var globals = variables(inside: nil)
    /// How many conditions have been opened so far.
    private(set) var age = 0
    private var conditions: [OpenCondition] = []
    private var blocks: [Variables] = []
    private var steps = 0
    private var depth = 0

    init(_ script: Script, helpers: ScriptDeclarations = ScriptDeclarations(), isPackage: Bool) {
        var declarations = helpers
        declarations.add(script)
        self.declarations = declarations
        self.isPackage = isPackage
        var frame = Frame(age: 0)
        _ = run(script.statements, in: globals, frame: &frame)
        // Unread code, such as an operator, may have run at any time.
        markFieldsUnknown(named: script.unreadNames)
    }

    deinit {
        // They may refer to each other in rings, or in chains too long to free by recursion.
        for record in records {
            record.fields = []
            record.meaning = nil
        }
        for block in blocks { block.slots = [:] }
    }

    func fail(_ reason: String = "code that cannot be followed may change any of its targets") {
        failure = failure ?? reason
    }

    /// Counts work, and is false once the limit is spent.
    func spend(_ count: Int = 1) -> Bool {
        steps += count
        if steps > Self.stepLimit { fail("working it out takes more than the limit of \(Self.stepLimit) steps") }
        return steps <= Self.stepLimit
    }

    /// Nil past the limit of work or depth.
    func deeper<Result>(_ work: () -> Result) -> Result? {
        guard depth < Self.depthLimit else {
            fail("its calls nest deeper than the limit of \(Self.depthLimit)")
            return nil
        }
        depth += 1
        defer { depth -= 1 }
        return spend() ? work() : nil
    }

    func refuseLongText() -> Value {
        fail("a text in it is longer than the limit of \(Self.textLimit) bytes")
        return .unknown
    }

    /// The value, if it is within the limits of size. Its size counts as work.
    func limited(_ value: Value) -> Value {
        var level = [value]
        var count = 0
        for _ in 0..<Self.depthLimit {
            var inner: [Value] = []
            for part in level where count + inner.count <= Self.itemLimit {
                switch part {
                case .text(let text) where text.utf8.count > Self.textLimit: return refuseLongText()
                case .list(let parts), .either(let parts): inner += parts
                case .perhaps(let item): inner.append(item)
                default: break
                }
            }
            level = inner
            count += inner.count
            if count > Self.itemLimit { break }
            if level.isEmpty { return spend(count / 4 + (value.text?.utf8.count ?? 0) / 64) ? value : .unknown }
        }
        _ = spend(count)
        fail("a list in it is past the limit of \(Self.itemLimit) items or \(Self.depthLimit) levels")
        return .unknown
    }

    /// Does work that happens only if a condition holds, and whatever follows `open` within it.
    func under<Result>(_ truth: Truth, _ work: () -> Result) -> Result {
        let count = conditions.count
        defer { conditions.removeLast(conditions.count - count) }
        open(truth)
        return work()
    }

    /// It stays open to the end of the nearest `under`.
    func open(_ truth: Truth) {
        guard !truth.isSettled else { return }
        age += 1
        conditions.append(OpenCondition(truth: truth, number: age))
    }

    /// What something holds after a change that happens only if the conditions hold that were opened since it was made.
    func outcome(ofReplacing old: Value?, with new: Value, age: Int) -> Value {
        _ = spend(conditions.count / 16)
        let happens = Truth.all(conditions.filter { $0.number > age }.map(\.truth))
        guard happens != .yes, old?.isSame(as: new) != true else { return new }
        let both = old?.or(new) ?? new
        return limited(happens == .unknown ? both.inDoubt : both)
    }

    func variables(inside outer: Variables?, owner: String? = nil) -> Variables {
        _ = spend(4)
        blocks.append(Variables(inside: outer, owner: owner ?? outer?.owner))
        return blocks[blocks.count - 1]
    }

    func record(_ name: String, of type: String?, _ fields: [Record.Field] = []) -> Record {
        _ = spend(4 + fields.count)
        let isOwn = type.map { $0.isEmpty || declarations.declares($0) } ?? false
        let isObject = isOwn ? declarations.classes.contains(name) : isPackage
        records.append(Record(name: name, type: type, fields: fields, isObject: isObject, age: age))
        return records[records.count - 1]
    }
}
