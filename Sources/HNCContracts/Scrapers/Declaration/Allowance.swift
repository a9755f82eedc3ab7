import HNCSupport
import HNParser

/// A fault that the user has accepted, with a reason: in one field, on one row or sort of row, or both.
struct Allowance: Sendable {
    static let keys = ["field", "row", "reason"]
    /// What stands for a field in the faults that are about none.
    static let errorPages = "errorPages"
    /// What stands for a row that the scraper makes up, such as a story's text at the top of its comments.
    static let addedRow = "added"

    private let field: String?
    private let id: Int?
    private let sort: ScraperScope.Skip?
    private let isForAddedRow: Bool
    let reason: String

    /// - Parameter row: An item's id, a sort of row such as `job`, or `addedRow`.
    private init(field: String?, row: String?, reason: String) throws {
        let known = Item.Kind.allCases.flatMap(Field.declarable(of:)).map(\.name) + ["rows", Self.errorPages]
        if let field, !known.contains(field) {
            throw InputError("unknown field \"\(field)\"\(hint(for: field, among: known))")
        }
        guard field != nil || row != nil else { throw InputError("name a \"field\", a \"row\" or both") }
        guard !reason.trimmed.isEmpty else { throw InputError("it needs a reason") }
        self.field = field
        self.reason = reason
        id = row.flatMap { Int($0) }
        isForAddedRow = row?.lowercased() == Self.addedRow
        guard !isForAddedRow || (field ?? "rows") == "rows" else {
            throw InputError("the fields of an added row are not compared, so give it no \"field\"")
        }
        sort = try id != nil || isForAddedRow ? nil : row.map(Self.sort(named:))
    }

    private static func sort(named name: String) throws -> ScraperScope.Skip {
        do {
            return try ScraperScope.Skip(named: name, for: "row")
        } catch {
            throw InputError("\(error); or give an item's id, or \"\(addedRow)\"")
        }
    }

    init(_ settings: Settings) throws {
        let row = try settings.value("row", "an item's id or a sort of row") { $0.text }
        let field = try settings.string("field")
        let reason = try settings.required("reason", settings.string)
        do {
            try self.init(field: field, row: row, reason: reason)
        } catch {
            throw settings.error("\(error)")
        }
    }

    func covers(_ name: String, in item: Item) -> Bool { !isForAddedRow && field ?? name == name && covers(item) }

    /// The part of a fault that it allows, and the rest.
    func split(_ fault: Fault) -> (allowed: Fault?, rest: Fault?) {
        guard !isForAddedRow else {
            // A second one is a row that HN has added, or one that is read twice.
            return fault.kind == .extraRows && fault.rowCount == 1 ? (fault, nil) : (nil, fault)
        }
        guard let name = fault.allowableAs, field ?? name == name else { return (nil, fault) }
        guard id != nil || sort != nil else { return (fault, nil) }
        func isCovered(_ row: Fault.Misreading) -> Bool { covers(row.item) }
        guard fault.rows.contains(where: isCovered) else { return (nil, fault) }
        return (
            fault.limited(to: fault.rows.filter(isCovered)), fault.limited(to: fault.rows.filter { !isCovered($0) })
        )
    }

    private func covers(_ item: Item) -> Bool { sort?.applies(to: item) ?? (id == nil || item.id == id) }
}
