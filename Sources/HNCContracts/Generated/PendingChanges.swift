import Findings
import HNCSupport

/// The generated files that differ from those stored, apart from those that may not be written.
package struct PendingChanges {
    package struct Change {
        package let file: any GeneratedFile
        package let mismatch: Finding

        /// How the user's own output has changed, if that is what the file holds.
        package var summary: String? { file.isOfUsersOutput && mismatch.diff != nil ? mismatch.message : nil }
    }

    package private(set) var changes: [Change] = []
    /// One for each file that stands in the way of a change.
    package private(set) var obstacles: [InputError] = []

    package init(among files: [any GeneratedFile]) throws {
        var spellings = Spellings()
        for file in files {
            guard let mismatch = try file.mismatch() else { continue }
            if mismatch.id == file.foreignRule {
                obstacles.append(InputError(file: file.path, mismatch.message))
            } else if let twin = spellings.existing(file.path), twin != file.path {
                obstacles.append(InputError(file: twin, "it differs only in case from \(file.path); rename it"))
            } else {
                changes.append(Change(file: file, mismatch: mismatch))
            }
        }
    }

    /// Writes all that may be written, and then throws if there is more.
    package func accept() throws {
        for change in changes { try change.file.accept() }
        try requireNoObstacle()
    }

    package func requireNoObstacle() throws {
        guard !obstacles.isEmpty else { return }
        throw InputError(obstacles.map(\.description).joined(separator: "\n"))
    }
}
