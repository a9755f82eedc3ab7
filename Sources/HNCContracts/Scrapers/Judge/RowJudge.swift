import HNCSupport
import HNModel
import HNParser

/// Compares what any kind of scraper has read with a page's true values.
package struct RowJudge {
    /// One value of the scraper's, and the item that it is for.
    package typealias Cell = (item: Item, value: ReadValue)

    /// If false, a value that is right is not looked at for what it has lost.
    package var seeksLosses = false
    private let page: Page
    private let scope: ScraperScope
    private let strays: StrayValues

    package init(on page: Page, scope: ScraperScope) {
        self.page = page
        self.scope = scope
        strays = StrayValues(on: page)
    }

    package func compare(_ output: ScraperOutput) -> ScraperResult {
        output.readings.map(compare).reduce(ScraperResult(), +) + output.remainder
    }

    /// The rows that are dropped, made up or out of order.
    package func rowFaults(in reading: Reading) -> [Fault] {
        let extra = reading.extras.map { Fault.extra($0.count, in: reading.group, example: $0.example) }
        return [wrongOrder(in: reading), droppedRows(in: reading), extra].compactMap { fault in
            var fault = fault
            fault?.origin = reading.origin
            return fault
        }
    }

    /// True if the column would have no error, without the cost of wording one.
    package func isRight(_ column: Reading.Column, in reading: Reading) -> Bool {
        cells(of: column, in: reading).allSatisfy { item, value in
            guard let expected = column.field.value(in: item) else {
                return !strays.includes(value, as: column.field, of: item)
            }
            return value.matches(expected) || (expected.isZero && value.mayStandForZero)
        }
    }

    /// A zero that is left out counts as wrong only when all else is wrong too.
    package static func misreadCells(of field: Field, among cells: [Cell]) -> [Cell] {
        var wrong: [Cell] = []
        var zeros: [Cell] = []
        var hasRightCell = false
        for cell in cells {
            guard let expected = field.value(in: cell.item) else { continue }
            if cell.value.matches(expected) {
                hasRightCell = true
            } else if expected.isZero, cell.value.mayStandForZero {
                zeros.append(cell)
            } else {
                wrong.append(cell)
            }
        }
        return hasRightCell || wrong.isEmpty ? wrong : wrong + zeros
    }

    private func compare(_ reading: Reading) -> ScraperResult {
        var result = ScraperResult()
        result.faults = reading.unmetRequirements.map(Fault.unmet) + rowFaults(in: reading)
        result.coverage = [ScraperResult.Coverage(group: reading.group, name: "rows", rows: reading.rows.count)]
        for column in reading.columns {
            let field = column.field
            let cells = cells(of: column, in: reading)
            let filledCount = cells.count { field.value(in: $0.item) != nil }
            let isDue = !field.fill.dueRows(among: cells.map(\.item), on: page).isEmpty
            result.coverage.append(
                ScraperResult.Coverage(group: reading.group, name: field.name, rows: filledCount, isDue: isDue))
            result.faults += faults(in: column, cells: cells, filledCount: filledCount)
        }
        for index in result.faults.indices { result.faults[index].section = reading.origin?.section }
        return result
    }

    private func cells(of column: Reading.Column, in reading: Reading) -> [Cell] {
        zip(reading.rows, column.values).compactMap { position, value in value.map { (reading.items[position], $0) } }
    }

    private func faults(in column: Reading.Column, cells: [Cell], filledCount: Int) -> [Fault] {
        let field = column.field
        let misreadings = Self.misreadCells(of: field, among: cells).compactMap { item, value in
            field.value(in: item).map { value.misreading(of: $0, in: item) }
        }
        var wrong = Fault.field(field.name, wrong: misreadings, of: filledCount)
        wrong?.isLoud = column.isLoud
        var faults = [wrong, strays.fault(of: field, among: cells)].compactMap(\.self)
        if seeksLosses { faults += LossyReading.faults(of: field, among: cells) }
        for index in faults.indices {
            faults[index].key = column.key
            faults[index].origin = column.origin
        }
        return faults
    }

    private func wrongOrder(in reading: Reading) -> Fault? {
        guard !scope.isSubset, let (early, late) = zip(reading.rows, reading.rows.dropFirst()).first(where: >) else {
            return nil
        }
        return .wrongOrder(in: reading.group, example: "the page's row \(early + 1) comes before its row \(late + 1)")
    }

    /// A subset may lack any rows, as long as it keeps one.
    private func droppedRows(in reading: Reading) -> Fault? {
        guard reading.anonymousRowCount == 0 else {
            return .droppedAnonymously(keeping: reading.anonymousRowCount, of: reading.due.count, in: reading.group)
        }
        guard !scope.isSubset || reading.rows.isEmpty else { return nil }
        let read = Set(reading.rows)
        let due = read.union(reading.due).sorted().filter { !scope.skips(reading.items[$0]) }
        let missing = due.filter { !read.contains($0) }.map { reading.items[$0] }
        var fault = Fault.dropped(missing, of: due.count, in: reading.group)
        // A row selector that matches nothing at all would be noticed. A program has said that it succeeded.
        fault?.isLoud = reading.origin != nil && read.isEmpty && reading.extras == nil
        return fault
    }
}
