import Foundation
import HNCProcesses
import HNCSupport

/// For systems without namespaces: we are the program's proxy, and it runs in a copy of its folder.
struct ProxySandbox: Enclosure.Sandbox {
    let folder: String

    func prepare(_ job: Enclosure.Job, serving traffic: Traffic, scratch: String) throws -> any SandboxStart {
        let copy = scratch + "/" + Paths.name(of: folder)
        var room = Enclosure.writtenBytesLimit
        try Self.copy(folder, to: copy, room: &room)
        try Self.redirectLinks(in: copy, from: folder)
        func moved(_ path: String) -> String {
            Paths.isInside(path, folder) ? copy + path.dropFirst(folder.count) : path
        }
        for (path, bytes) in job.replacedFiles {
            // Through a link, the write would reach the original.
            guard Paths.isInside(Paths.absolute(moved(path)), copy) else { continue }
            try Files.write(bytes, to: moved(path))
        }
        let process = Subprocess(job.words.map(moved), folder: copy, timeout: job.timeout)
        return try ProxyStart(process, standingFor: folder, traffic: traffic)
    }

    /// A write through a link would reach the original. So a link leads into the copy, or becomes a copy of its file.
    /// One to a folder elsewhere is refused.
    private static func redirectLinks(in copy: String, from folder: String) throws {
        let manager = FileManager.default
        for inner in try manager.subpathsOfDirectory(atPath: copy) {
            let link = Paths.join(copy, inner)
            let original = Paths.join(folder, inner)
            guard FileEntry(original)?.kind == .link, case let target = Paths.absolute(original) else { continue }
            if Paths.isInside(target, folder) {
                try manager.removeItem(atPath: link)
                try manager.createSymbolicLink(atPath: link, withDestinationPath: copy + target.dropFirst(folder.count))
            } else if FileEntry(target)?.kind == .file, !manager.isExecutableFile(atPath: target) {
                try manager.removeItem(atPath: link)
                try manager.copyItem(atPath: target, toPath: link)
            } else if Files.isFolder(target), !holdsPackages(original) {
                throw InputError(
                    file: original, "it links to a folder outside the project, where a proxy cannot hold back a write")
            }
        }
    }

    private static func holdsPackages(_ folder: String) -> Bool {
        ForeignFolders.isCertain(Paths.name(of: folder)) || Files.exists(folder + "/pyvenv.cfg")
    }

    /// What a package manager has installed is linked to, and a repository's history is left out.
    private static func copy(_ folder: String, to copy: String, room: inout Int) throws {
        let manager = FileManager.default
        try Scratch.makeFolders(copy)
        for name in (try? manager.contentsOfDirectory(atPath: folder)) ?? [] where name != ".git" {
            let path = Paths.join(folder, name)
            let twin = Paths.join(copy, name)
            // Our own scratch folder may be inside.
            guard let entry = FileEntry(path), entry.kind != .other, !Paths.isInside(copy, path) else { continue }
            room -= entry.size
            guard room >= 0 else {
                throw InputError(
                    file: folder,
                    "--proxy copies the folder, and it is over the limit of \(Enclosure.writtenBytesLimit >> 20) MB")
            }
            if entry.kind != .folder {
                try? manager.copyItem(atPath: path, toPath: twin)
            } else if holdsPackages(path) {
                try manager.createSymbolicLink(atPath: twin, withDestinationPath: path)
            } else {
                try Self.copy(path, to: twin, room: &room)
            }
        }
    }
}

private final class ProxyStart: SandboxStart {
    private(set) var process: Subprocess
    let launcher: Subprocess.Launcher? = nil
    let refusal: NoEnclosure? = nil
    let interior: Interior? = nil
    let isFull = false
    private let original: String
    private let server: LoopbackServer
    /// What the copy held before the start.
    private let copied: Set<WrittenFile>

    init(_ process: Subprocess, standingFor original: String, traffic: Traffic) throws {
        self.process = process
        self.original = original
        copied = Set(WrittenFile.all(in: process.folder, standingFor: original))
        server = try LoopbackServer(serve: traffic.serve)
        for name in Proxy.variables {
            self.process.variables[name] = name.lowercased() == "no_proxy" ? "" : server.url
        }
        self.process.variables["NODE_USE_ENV_PROXY"] = "1"
        self.process.variables["PWD"] = process.folder
    }

    var javaOptions: [String] {
        ["http", "https"].flatMap { scheme in
            ["-D\(scheme).proxyHost=127.0.0.1", "-D\(scheme).proxyPort=\(server.port)"]
        }
    }

    func tend() {}

    func writtenFiles() -> [WrittenFile] {
        WrittenFile.all(in: process.folder, standingFor: original).filter { !copied.contains($0) }
    }

    func end() { server.stop() }
}
