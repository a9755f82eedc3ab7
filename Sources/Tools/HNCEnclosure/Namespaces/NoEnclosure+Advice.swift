import Foundation
import HNCFiles
import HNCSpawn
import HNCText

extension NoEnclosure {
    /// A setting of the kernel that forbids namespaces, and a value that allows them.
    private static let switches = [
        (name: "kernel.apparmor_restrict_unprivileged_userns", forbidding: "1", allowing: "0"),
        (name: "kernel.unprivileged_userns_clone", forbidding: "0", allowing: "1"),
        (name: "user.max_user_namespaces", forbidding: "0", allowing: "15000"),
        (name: "user.max_net_namespaces", forbidding: "0", allowing: "15000"),
        (name: "user.max_mnt_namespaces", forbidding: "0", allowing: "15000"),
        (name: "user.max_pid_namespaces", forbidding: "0", allowing: "15000"),
    ]

    /// Nil if the enclosure stood, and the program did not start in it.
    init?(atStep step: Int, of mounts: [Mount], code: Int32) {
        let purposes = [
            HNC_STEP_NAMESPACES: "make Linux namespaces",
            HNC_STEP_READ_ONLY: "make the files read-only, which takes Linux 5.12",
            HNC_STEP_NETWORK: "set up loopback",
        ]
        guard let purpose = mounts.indices.contains(step) ? mounts[step].purpose : purposes[step] else { return nil }
        description =
            "there is no enclosure here: could not \(purpose): \(String(cString: strerror(code))).\n\(Self.advice)"
    }

    private static var advice: String {
        let forbidding = switches.filter { setting in
            (try? Files.text("/proc/sys/" + setting.name.replacing(literal: ".", with: "/")))?.trimmed
                == setting.forbidding
        }
        guard forbidding.isEmpty else {
            let settings = forbidding.map { setting in "\(setting.name)=\(setting.allowing)" }
            return "To allow it: sudo sysctl -w " + settings.joined(separator: " ")
        }
        let options = ["seccomp", "apparmor", "systempaths"].map { guarding in "--security-opt \(guarding)=unconfined" }
        return "To allow it in a container: docker run " + options.joined(separator: " ") + " …"
    }
}
