import HNCContracts
import HNCSupport

extension JSON {
    /// What a command has printed: one value, or one on each line.
    static func printed(_ output: [UInt8]) throws -> JSON {
        let start = String(decoding: output.prefix(100), as: UTF8.self)
        guard output.contains(where: { $0 > 32 }) else {
            throw ProgramFailure("printed nothing, where JSON was expected", excerpt: nil, kind: .silent)
        }
        var reader = JSONReader(isStrict: true)
        do {
            return try reader.value(in: output[...])
        } catch {
            guard let rows = try jsonLines(in: output) else {
                throw ProgramFailure("printed output that is \(error), at \(reader.place)", excerpt: start)
            }
            return .array(rows)
        }
    }

    /// Nil unless the first line is an object.
    private static func jsonLines(in output: [UInt8]) throws -> [JSON]? {
        var reader = JSONReader(isStrict: true)
        var rows: [JSON] = []
        var rest = output[...]
        while let start = rest.firstIndex(where: { $0 > 32 }) {
            let line = rest[start...].prefix { $0 != UInt8(ascii: "\n") }
            rest = rest[line.endIndex...]
            do {
                rows.append(try reader.value(in: line))
            } catch {
                guard !rows.isEmpty else { return nil }
                let excerpt = String(decoding: line.prefix(100), as: UTF8.self)
                throw ProgramFailure(
                    "printed a line that is \(error), after \(counted(rows.count, "row"))", excerpt: excerpt)
            }
            guard rows[0].members != nil else { return nil }
        }
        return rows
    }
}
