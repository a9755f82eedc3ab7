/// Rows of texts that a report shows as a table.
package struct Table: Sendable, Equatable {
    /// How a cell should strike the reader, in a format that has colours.
    package enum Tone: Sendable {
        case neutral, doubtful, bad
    }

    package struct Cell: Sendable, Equatable {
        package let text: String
        package let tone: Tone

        package init(_ text: String, tone: Tone = .neutral) {
            self.text = text
            self.tone = tone
        }
    }

    package let columns: [String]
    package var cells: [[Cell]]
    /// The positions of rows that only JSON has, since a person need not see them.
    package var quietRows: Set<Int> = []

    package init(columns: [String], cells: [[Cell]]) {
        self.columns = columns
        self.cells = cells
    }

    package init(columns: [String], rows: [[String]]) {
        self.init(columns: columns, cells: rows.map { row in row.map { Cell($0) } })
    }

    /// Without the quiet rows. Nil if that leaves none of them.
    package var shown: Table? {
        let loud = cells.indices.filter { !quietRows.contains($0) }
        guard !loud.isEmpty || quietRows.isEmpty else { return nil }
        return Table(columns: columns, cells: loud.map { cells[$0] })
    }

    package var rows: [[String]] {
        cells.map { $0.map(\.text) }
    }
}

extension Table: Encodable {
    private enum CodingKeys: CodingKey { case columns, rows }

    package func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: CodingKeys.self)
        try json.encode(columns, forKey: .columns)
        try json.encode(rows, forKey: .rows)
    }
}
