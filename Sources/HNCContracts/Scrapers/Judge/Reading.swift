import HNParser

/// What a scraper read of one group of a page, with each of its rows beside the item that it stands for.
///
/// Each kind of scraper pairs rows in its own way. What follows is the same for all: see `RowJudge`.
package struct Reading {
    /// What it read for one field.
    package struct Column {
        let field: Field
        /// One for each of `rows`. Nil where a row has no place for the field, as a flat comment has no depth.
        let values: [ReadValue?]
        /// The key under which a program prints the field, if that is not the field's name.
        package var key: String?
        /// True if the scraper would know that it has failed, since its selector matches nothing at all.
        package var isLoud = false
        package var origin: Fault.Origin?

        package init(_ field: Field, values: [ReadValue?]) {
            self.field = field
            self.values = values
        }
    }

    /// Rows of the scraper's that the page lacks, or has only once.
    package struct Extras {
        let count: Int
        let example: String

        package init(count: Int, example: String) {
            self.count = count
            self.example = example
        }
    }

    let group: ItemGroup
    /// Those of the page.
    let items: [Item]
    /// The positions of the items that the scraper has anything to read in.
    var due: [Int]
    /// For each of the scraper's rows, in its own order, the position of its item.
    package var rows: [Int] = []
    /// Rows that nothing tells apart, so that only their number can be compared.
    var anonymousRowCount = 0
    package var extras: Extras?
    package var columns: [Column] = []
    /// The selectors that it requires, and that match nothing.
    package var unmetRequirements: [String] = []
    /// The selector of the rows, if it has selectors.
    package var origin: Fault.Origin?

    package init(of group: ItemGroup, items: [Item]) {
        self.group = group
        self.items = items
        due = Array(items.indices)
    }
}

/// All that a scraper gave for one page.
package struct ScraperOutput {
    var readings: [Reading]
    /// What is not about the catalogue's fields: a failure, or other keys.
    var remainder = ScraperResult()

    package init(_ readings: [Reading]) { self.readings = readings }

    mutating func leaveOut(_ fields: Set<Field>) {
        for index in readings.indices { readings[index].columns.removeAll { fields.contains($0.field) } }
    }
}
