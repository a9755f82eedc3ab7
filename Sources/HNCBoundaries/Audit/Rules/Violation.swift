import Findings

/// A place in a file of the tree.
struct Site: Hashable {
    /// Relative to the root.
    let path: String
    let position: SourcePosition

    init(_ path: String, _ position: SourcePosition) {
        self.path = path
        self.position = position
    }
}

struct Violation {
    /// Relative to the root.
    let path: String
    let position: SourcePosition
    let message: String
    /// What a baseline knows it by, with the rule and the file. It holds no line number.
    var subject: String
    /// If it is a whole folder's, that stands for the file in a baseline.
    var folder: String?
    var file: FileID?
    /// The import that is wrong, or the file whose type is wrongly named.
    var edge: Project.Edge?
    var declaringFile: FileID?
    /// The rest of a cycle.
    var otherSteps: [Site] = []
    /// True if only the first in a file with this subject is reported.
    var isOncePerFile = false
    var details: [Finding.Detail] = []

    var site: Site { Site(path, position) }
}

/// What a rule found.
struct RuleOutcome {
    /// Something that the rule applies to and could not judge.
    struct Unjudged {
        let path: String
        let message: String
    }

    var violations: [Violation] = []
    /// What stands in tests, or may not be a violation at all.
    var warnings: [Violation] = []
    var unjudged: [Unjudged] = []
    /// The names that would break it in one of their meanings.
    var ambiguous: [AmbiguousUse] = []
    /// Where the rule itself no longer fits the tree. No baseline accepts these.
    var aboutConfig: [Finding] = []
    /// The folders that it has compared, if it is about folders.
    var folders: FolderGraph?
    /// Why it compared nothing, if so.
    var skipReason: String?
}
