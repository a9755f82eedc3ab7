import Findings
import HNCSupport

/// Names files from the root of their repository, as GitHub needs it to place a finding.
package struct RepositoryPaths {
    private let ownRoot = Paths.gitRoot(of: ".")
    private let workspace: String?

    /// - Parameter workspace: Stands for the root where there is no `.git`.
    package init(workspace: String?) { self.workspace = workspace.map(Paths.absolute) }

    package func path(of file: String) -> String {
        guard Files.exists(Paths.folder(of: file)), file != "-" else { return file }
        let path = Paths.absolute(file)
        let roots = [ownRoot, Paths.gitRoot(of: path), workspace].compactMap(\.self)
        guard let root = roots.first(where: { Paths.isInside(path, $0) }) else { return file }
        return Paths.relative(path, to: root)
    }

    package func applied(to report: Report) -> Report {
        report.changingFindings { finding in
            if finding.route == nil { finding.file = finding.file.map(path(of:)) }
        }
    }
}
