import HNCBytes

/// Numbers the distinct `class` values of one document, so that each is split and interpreted once. 0 is no class.
struct ClassTable {
    private static let slotCount = 256
    private static let attemptLimit = 4
    private(set) var lists: [[String]] = [[]]
    private var numbers: [String: UInt32] = [:]
    private let slots = UnsafeMutablePointer<(start: Int, count: Int, number: UInt32)>.allocate(capacity: slotCount)

    init() {
        slots.initialize(repeating: (0, 0, 0), count: Self.slotCount)
        lists.reserveCapacity(48)
        numbers.reserveCapacity(48)
    }

    /// The number of the value that stands in `text` from `start` to its end.
    mutating func number(ofValueAt start: Int, in text: Bytes) -> UInt32 {
        let value = text.from(start)
        guard let first = value.first, let last = value.last else { return 0 }
        // Three bytes tell HN's classes apart well enough, and cost less than all.
        let hash = ((value.count &* 31 &+ Int(first)) &* 31 &+ Int(value[value.count / 2])) &* 31 &+ Int(last)
        var slot = slots
        for attempt in 0..<Self.attemptLimit {
            slot = slots + (hash &+ attempt) % Self.slotCount
            if slot.pointee.count == 0 { break }
            if slot.pointee.count == value.count, text.has(value, at: slot.pointee.start) { return slot.pointee.number }
        }
        slot.pointee = (start, value.count, intern(value))
        return slot.pointee.number
    }

    @inline(never)
    private mutating func intern(_ value: Bytes) -> UInt32 {
        let spelling = value.string
        if let number = numbers[spelling] { return number }
        let number = UInt32(lists.count)
        numbers[spelling] = number
        lists.append(value.split(whereSeparator: \.isSpace).map { Bytes(rebasing: $0).string })
        return number
    }

    func free() { slots.deallocate() }
}
