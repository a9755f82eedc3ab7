import Foundation

/// Answers every DNS question with "no such name". Our own hosts are in `/etc/hosts`, so these are the others.
enum NameServer {
    private static let headerLength = 12
    private static let questionsAtOnce = 200

    /// Answers the questions that are waiting, and returns the names that they asked for.
    static func refuseQuestions(at socket: Int32) -> [String] {
        var names: [String] = []
        var buffer = [UInt8](repeating: 0, count: 512)
        for _ in 0..<questionsAtOnce {
            var sender = sockaddr()
            var size = socklen_t(MemoryLayout<sockaddr>.size)
            let count = recvfrom(socket, &buffer, buffer.count, Int32(MSG_DONTWAIT), &sender, &size)
            guard count >= 0 else { break }
            guard let (name, answer) = refusal(of: buffer[..<count]) else { continue }
            sendto(socket, answer, answer.count, 0, &sender, size)
            names.append(name)
        }
        return names
    }

    /// Nil if the bytes are no question.
    static func refusal(of question: ArraySlice<UInt8>) -> (name: String, answer: [UInt8])? {
        var rest = question.dropFirst(headerLength)
        var labels: [String] = []
        while let length = rest.popFirst(), length > 0 {
            labels.append(String(decoding: rest.prefix(Int(length)), as: UTF8.self))
            rest = rest.dropFirst(Int(length))
        }
        let typeAndClass = 4
        guard !labels.isEmpty, rest.count >= typeAndClass else { return nil }
        // An answer, by recursion, with the code for "no such name"; one question, and no records.
        let header: [UInt8] = question.prefix(2) + [0x81, 0x83, 0, 1, 0, 0, 0, 0, 0, 0]
        let asked = question.dropFirst(headerLength).dropLast(rest.count - typeAndClass)
        return (labels.joined(separator: ".").lowercased(), header + asked)
    }
}
