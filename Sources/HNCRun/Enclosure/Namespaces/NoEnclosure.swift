import Foundation
import HNCSpawn
import HNCSupport

/// That the system does not let us make an enclosure.
package struct NoEnclosure: Error, CustomStringConvertible {
    /// A setting of the kernel that forbids namespaces, and a value that allows them.
    private static let switches = [
        (name: "kernel.apparmor_restrict_unprivileged_userns", forbidding: "1", allowing: "0"),
        (name: "kernel.unprivileged_userns_clone", forbidding: "0", allowing: "1"),
        (name: "user.max_user_namespaces", forbidding: "0", allowing: "15000"),
        (name: "user.max_net_namespaces", forbidding: "0", allowing: "15000"),
        (name: "user.max_mnt_namespaces", forbidding: "0", allowing: "15000"),
        (name: "user.max_pid_namespaces", forbidding: "0", allowing: "15000"),
    ]

    package private(set) var description: String

    init(atStep step: Int, of steps: [LayoutStep], code: Int32) {
        let otherPurpose = step == HNC_STEP_NETWORK ? "set up loopback" : "make Linux namespaces"
        let purpose = steps.indices.contains(step) ? steps[step].purpose : otherPurpose
        let cause = "there is no enclosure here: could not \(purpose): \(String(cString: strerror(code)))."
        description = "\(cause)\n\(Self.advice)"
    }

    /// With the other way on, which is to do without it.
    func offering(_ way: String) -> NoEnclosure {
        var refusal = self
        refusal.description += "\nOr \(way)."
        return refusal
    }

    private static var advice: String {
        let forbidding = switches.filter { setting in
            (try? Files.text("/proc/sys/" + setting.name.replacing(literal: ".", with: "/")))?.trimmed
                == setting.forbidding
        }
        guard forbidding.isEmpty else {
            let settings = forbidding.map { "\($0.name)=\($0.allowing)" }
            return "To allow it: sudo sysctl -w " + settings.joined(separator: " ")
        }
        let options = ["seccomp", "apparmor", "systempaths"].map { "--security-opt \($0)=unconfined" }
        return "To allow it in a container: docker run " + options.joined(separator: " ") + " …"
    }
}
