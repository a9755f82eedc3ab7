import Foundation

/// Answers questions of DNS: a name either has our one address, or does not exist.
enum NameServer {
    private static let headerLength = 12
    private static let questionsAtOnce = 200
    /// The type A, in the class of the internet.
    private static let addressType: [UInt8] = [0, 1, 0, 1]

    /// Answers the questions that are waiting.
    static func answerQuestions(at socket: Int32, resolving resolves: (String) -> Bool) {
        var buffer = [UInt8](repeating: 0, count: 512)
        for _ in 0..<questionsAtOnce {
            var sender = sockaddr()
            var size = socklen_t(MemoryLayout<sockaddr>.size)
            let count = recvfrom(socket, &buffer, buffer.count, Int32(MSG_DONTWAIT), &sender, &size)
            guard count >= 0 else { break }
            guard let answer = answer(to: buffer[..<count], resolving: resolves) else { continue }
            sendto(socket, answer, answer.count, 0, &sender, size)
        }
    }

    /// Nil if the bytes are no question.
    static func answer(to question: ArraySlice<UInt8>, resolving resolves: (String) -> Bool) -> [UInt8]? {
        var rest = question.dropFirst(headerLength)
        var labels: [String] = []
        while let length = rest.popFirst(), length > 0 {
            labels.append(String(decoding: rest.prefix(Int(length)), as: UTF8.self).lowercased())
            rest = rest.dropFirst(Int(length))
        }
        guard !labels.isEmpty, rest.count >= addressType.count else { return nil }
        // A name under "arpa" asks whose an address is.
        let exists = labels.last != "arpa" && resolves(labels.joined(separator: "."))
        let hasRecord = exists && rest.starts(with: addressType)
        let noSuchName: UInt8 = 3
        // An answer, by recursion, with its code; one question, and so many records.
        let header: [UInt8] = [0x81, 0x80 | (exists ? 0 : noSuchName), 0, 1, 0, hasRecord ? 1 : 0, 0, 0, 0, 0]
        let asked = question.dropFirst(headerLength).dropLast(rest.count - addressType.count)
        return question.prefix(2) + header + asked + (hasRecord ? record : [])
    }

    /// It points back at the question's name, and is good for a minute.
    private static var record: [UInt8] {
        let address = withUnsafeBytes(of: inet_addr(Enclosure.address), Array.init)
        return [0xC0, UInt8(headerLength)] + addressType + [0, 0, 0, 60, 0, UInt8(address.count)] + address
    }
}
