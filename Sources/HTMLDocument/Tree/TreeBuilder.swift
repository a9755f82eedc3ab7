import HNCBytes

/// Appends SAX events to a `Storage`.
struct TreeBuilder {
    var storage: Storage
    var names = NameTable()
    var classes = ClassTable()
    var refusal: DocumentError?
    let parser = UnsafeMutablePointer<UnsafeMutableRawPointer?>.allocate(capacity: 1)

    private enum Opening: BitwiseCopyable { case written, implied, dropped }

    private let keepsTbody: Bool
    private var open = Buffer<Opening>(capacity: 64)
    private var current: Node = 0

    init(inputSize: Int, keepsTbody: Bool) {
        self.keepsTbody = keepsTbody
        storage = Storage(forInputOf: inputSize)
        storage.records.append(
            .init(name: Name.root.number, attributeCount: 0, parent: -1, end: 1, start: 0, detail: 0))
        parser.initialize(to: nil)
    }

    mutating func start(_ spelling: UnsafePointer<UInt8>, attributes: UnsafeMutablePointer<UnsafePointer<UInt8>?>?) {
        guard refusal == nil else { return }
        let name = names.number(of: spelling)
        switch name {
        case Name.tr.number where keepsTbody && storage.records[Int(current)].name == Name.table.number:
            push(Name.tbody.number, .implied)
        case Name.tbody.number where !keepsTbody:
            return open.append(.dropped)
        case Name.tbody.number, Name.thead.number, Name.tfoot.number, Name.caption.number:
            closeImpliedTbody()
        default: break
        }
        push(name, .written)
        if let attributes { add(attributes) }
        if names.spellings.count > Document.Limits.names { refusal = .tooManyNames }
        if open.count > Document.Limits.nesting { refusal = .nestedTooDeeply }
        if storage.records.count > Document.Limits.nodes { refusal = .tooManyNodes }
    }

    mutating func end() {
        guard refusal == nil else { return }
        closeImpliedTbody()
        if open.count > 0 { pop() }
    }

    mutating func add(_ text: Bytes) {
        guard refusal == nil else { return }
        let last = storage.records.count - 1
        // libxml2 reports each entity as an event of its own.
        if storage.records[last].name == Name.textNode.number, storage.records[last].parent == current {
            storage.records[last].detail &+= UInt32(text.count)
        } else {
            storage.records.append(
                .init(
                    name: Name.textNode.number, attributeCount: 0, parent: current, end: Node(last + 2),
                    start: UInt32(storage.text.count), detail: UInt32(text.count)))
        }
        storage.text.append(contentsOf: text)
    }

    /// Closes what is still open and frees all but the storage.
    mutating func finish() {
        while open.count > 0 { pop() }
        storage.records[0].end = Node(storage.records.count)
        open.free()
        names.free()
        classes.free()
        parser.deallocate()
    }

    private mutating func add(_ attributes: UnsafeMutablePointer<UnsafePointer<UInt8>?>) {
        var pair = attributes
        var count = 0
        while let spelling = pair[0] {
            let name = names.number(of: spelling)
            let start = storage.text.count
            if let value = pair[1] {
                var length = 0
                while value[length] != 0 { length &+= 1 }
                storage.text.append(contentsOf: Bytes(start: value, count: length))
            }
            storage.attributes.append(
                .init(name: name, start: UInt32(start), count: UInt32(storage.text.count - start)))
            if name == Name.class.number {
                storage.records[Int(current)].detail = classes.number(ofValueAt: start, in: storage.text.items)
            }
            pair += 2
            count += 1
        }
        if count > Document.Limits.attributes { refusal = .tooManyAttributes }
        storage.records[Int(current)].attributeCount = UInt16(clamping: count)
    }

    @inline(__always) private mutating func push(_ name: UInt16, _ opening: Opening) {
        storage.records.append(
            .init(
                name: name, attributeCount: 0, parent: current, end: 0, start: UInt32(storage.attributes.count),
                detail: 0))
        current = Node(storage.records.count - 1)
        open.append(opening)
    }

    private mutating func pop() {
        let opening = open[open.count - 1]
        open.count -= 1
        guard opening != .dropped else { return }
        storage.records[Int(current)].end = Node(storage.records.count)
        current = storage.records[Int(current)].parent
    }

    private mutating func closeImpliedTbody() {
        if open.count > 0, open[open.count - 1] == .implied { pop() }
    }
}
