import Findings
import HNCSupport

extension FixtureStore {
    /// How the stored snapshots differ from those of an earlier checkout. These are notes: somebody has accepted them.
    package func snapshotChanges(since base: FixtureStore) -> [Finding] {
        let now = snapshotNames
        let before = base.snapshotNames
        let changed = now.intersection(before).sorted().compactMap { name -> Finding? in
            let path = Paths.join(snapshotsFolder, name)
            let old = try? Files.text(Paths.join(base.snapshotsFolder, name))
            let new = try? Files.text(path)
            guard let old, let new, old != new else { return nil }
            var note = Finding(
                .snapshotChanged, .note, file: path, "this change updates the snapshot",
                diff: UnifiedDiff.between(old, new, path: path))
            note.add("changes", OutputSnapshot.changes(from: old, to: new))
            return note
        }
        let others = [("adds", now.subtracting(before)), ("removes", before.subtracting(now))]
        return retirements(since: base) + changed
            + others.filter { _, names in !names.isEmpty }.map { verb, names in
                let message =
                    "this change \(verb) \(counted(names.count, "snapshot")): \(listed(names.sorted(), first: 10))"
                return Finding(.snapshotChanged, .note, message)
            }
    }

    private func retirements(since base: FixtureStore) -> [Finding] {
        let names = retiredNames.subtracting(base.retiredNames).sorted()
        guard !names.isEmpty else { return [] }
        let message =
            "this change retires \(counted(names.count, "fixture")) of an older markup, on which no scraper is checked "
            + "any more: \(listed(names, first: 30))"
        return [Finding(.fixture.member("retired", "A fixture has been retired since the base"), .note, message)]
    }

    private var retiredNames: Set<String> {
        Set(((try? entries()) ?? []).filter { (try? metadata(of: $0))?.isSuperseded ?? false }.map(\.name))
    }

    private var snapshotNames: Set<String> {
        let inside = allFiles.filter { path in
            Paths.isInside(path, outputsFolder) || (path.hasSuffix(".txt") && Files.exists(path))
        }
        return Set(inside.map { Paths.relative($0, to: snapshotsFolder) })
    }
}
