/// Numbers the names of one document. libxml2 interns names, so their addresses serve as cache keys.
struct NameTable {
    private static let slotCount = 512
    private(set) var spellings = Name.spellings
    private var others: [String: UInt16] = [:]
    private let slots = UnsafeMutablePointer<(address: UInt, number: UInt16)>.allocate(capacity: slotCount)

    init() { slots.initialize(repeating: (0, 0), count: Self.slotCount) }

    @inline(__always)
    mutating func number(of name: UnsafePointer<UInt8>) -> UInt16 {
        let address = UInt(bitPattern: name)
        let slot = slots + Int(address % UInt(Self.slotCount))
        if slot.pointee.address != address { slot.pointee = (address, intern(String(cString: name))) }
        return slot.pointee.number
    }

    @inline(never)
    private mutating func intern(_ spelling: String) -> UInt16 {
        if let number = Name.numbers[spelling] ?? others[spelling] { return number }
        let number = UInt16(clamping: spellings.count)
        others[spelling] = number
        spellings.append(spelling)
        return number
    }

    func free() { slots.deallocate() }
}
