import Findings
import HNCSupport

extension Report {
    /// With each file named from the root of its repository, as GitHub needs it to place a finding.
    /// - Parameter workspace: Stands for the root where there is no `.git`.
    package func withPathsFromRoot(workspace: String?) -> Report {
        let ownRoot = Paths.gitRoot(of: ".")
        func fromRoot(_ file: String) -> String {
            guard Files.exists(Paths.folder(of: file)), file != "-" else { return file }
            let path = Paths.absolute(file)
            let roots = [ownRoot, Paths.gitRoot(of: path), workspace.map(Paths.absolute)].compactMap(\.self)
            return roots.first { root in Paths.isInside(path, root) }.map { root in Paths.relative(path, to: root) }
                ?? file
        }
        func moved(_ finding: Finding) -> Finding {
            var finding = finding
            if !finding.isLive { finding.file = finding.file.map(fromRoot) }
            return finding
        }
        var report = self
        for index in checks.indices { report.checks[index].findings = checks[index].findings.map(moved) }
        (report.notices, report.homeFile) = (notices.map(moved), fromRoot(homeFile))
        return report
    }
}
