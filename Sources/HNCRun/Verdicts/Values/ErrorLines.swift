import HNCBytes
import HNParser

/// Finds the lines in which a program complains. A value that stands in one has not been given.
enum ErrorLines {
    private static let words = Words.set("error errors exception traceback cannot couldn unable failed failure refused")
    private static let couldNot = Words("could not").hashes
    private static let ending = Array("Error".utf8)

    /// A title may have such a word too, and a count of errors may be 0.
    static func ranges(in bytes: [UInt8], sightings: Sightings, served: ServedRows) -> [Range<Int>] {
        let all = sightings.words.all
        var ranges: [Range<Int>] = []
        for position in all.indices where isComplaint(at: position, in: sightings.words, of: bytes) {
            let offset = Int(all[position].offset)
            guard offset >= ranges.last?.upperBound ?? 0 else { continue }
            let line = sightings.words.line(around: position)
            let neighbours = [position - 1, position + 1].filter(line.contains)
            let isZero = neighbours.contains {
                all[$0].isNumber && all[$0].length == 0 && all[$0].isLabelled == ($0 > position)
            }
            let anchors = [SoughtField.title, .commentText].compactMap {
                sightings.row(of: $0, before: line.upperBound)
            }
            let prose = anchors.compactMap(served.item).flatMap(\.prose)
            guard !isZero, !prose.contains(where: { Words($0).hashes.contains(all[position].hash) }) else { continue }
            ranges.append(bytes.start(before: offset, limit: offset) { !$0.endsLine }..<bytes.endOfLine(from: offset))
        }
        return ranges
    }

    private static func isComplaint(at position: Int, in text: Words, of bytes: [UInt8]) -> Bool {
        let word = text.all[position]
        // A page of the program's own may have a class or a script for errors.
        guard !bytes[at: Int(word.offset) - 1].isAny(of: ".\"_-#") else { return false }
        return words.contains(word.hash) || (word.hash == couldNot[0] && text.has(couldNot, at: position))
            || (word.length > ending.count && bytes.has(ending, at: Int(word.offset) + Int(word.length) - ending.count))
    }
}
