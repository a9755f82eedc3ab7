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
            return Finding(
                .snapshotChanged, .note, file: path, "this change updates the snapshot",
                diff: UnifiedDiff.between(old, new, path: path))
        }
        let others = [("adds", now.subtracting(before)), ("removes", before.subtracting(now))]
        return changed
            + others.filter { _, names in !names.isEmpty }.map { verb, names in
                let message =
                    "this change \(verb) \(counted(names.count, "snapshot")): \(listed(names.sorted(), first: 10))"
                return Finding(.snapshotChanged, .note, message)
            }
    }

    private var snapshotNames: Set<String> {
        let inside = allFiles.filter { path in
            Paths.isInside(path, outputsFolder) || (path.hasSuffix(".txt") && Files.exists(path))
        }
        return Set(inside.map { Paths.relative($0, to: snapshotsFolder) })
    }
}
