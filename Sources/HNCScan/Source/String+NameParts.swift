import HNCBytes

extension String {
    /// The words of a name or a path, in lower case: `old`, `test` and `data` of `old_TestData`.
    var nameParts: [String] {
        var spaced: [UInt8] = []
        var previous: UInt8 = 0
        for byte in utf8 {
            let startsWord = byte != byte.lowercased && previous == previous.lowercased
            if startsWord { spaced.append(UInt8(ascii: " ")) }
            spaced.append(byte.isLetter || byte.isDigit ? byte.lowercased : UInt8(ascii: " "))
            previous = byte
        }
        return String(decoding: spaced, as: UTF8.self).words
    }
}
