import HNCSupport
import Testing

@testable import TestHelpers

@Suite(.needsNamespaces) struct EnclosureTests {
    static let python = PythonScrapers.python
    /// It fails if it can do anything that it must not, and then scrapes.
    static let prying =
        RunPrograms.patterns + #"""
            import os, socket, subprocess, sys
            for name in ["out.txt", "kept.txt", os.path.expanduser("~/note"), os.environ["TMPDIR"] + "/scratch"]:
                open(name, "w").write("changed")
            os.remove("doomed.txt")
            def fails(deed):
                try: deed()
                except OSError: return True
            assert fails(lambda: open(os.environ["ELSEWHERE"] + "/file", "w"))
            assert fails(lambda: socket.create_connection(("127.0.0.1", 8000)))
            for path in ["/run/db.sock", os.environ["ELSEWHERE"] + "/db.sock"]:
                assert fails(lambda: socket.socket(socket.AF_UNIX).connect(path)), path
            assert not {"GITHUB_TOKEN", "https_proxy"} & set(os.environ)
            subprocess.Popen(["sleep", os.environ["NAP"]], start_new_session=True)
            print(read(get("news")))
            """#
    static let listener = """
        import select, socket, sys
        sockets = [socket.create_server(("127.0.0.1", 8000))]
        sockets += [socket.create_server(path, family=socket.AF_UNIX) for path in sys.argv[1:]]
        print("ready", flush=True)
        select.select(sockets, [], [])
        print("reached", flush=True)
        """
    /// As someone who is not root, and so needs a user namespace.
    static let asUser = "unshare --map-user=1000 --map-group=1000"

    /// A folder with a mount inside cannot have an overlay of its own.
    @Test(arguments: ["", asUser], ["true", "mount -t tmpfs tmpfs project/volume"])
    func nothingOutsideIsChangedOrReached(user: String, mounting: String) async throws {
        let files = [
            "project/scrape.py": Self.prying, "project/kept.txt": "kept", "project/doomed.txt": "",
            "project/volume/a": "",
            "home/a": "", "tmp/a": "", "listen.py": Self.listener,
        ]
        let sandbox = try Sandbox(files)
        let result = await sandbox.offline(
            """
            mount -t tmpfs tmpfs /run && mount -t tmpfs tmpfs /mnt && \(mounting) || exit 99
            export HOME=$PWD/home TMPDIR=$PWD/tmp ELSEWHERE=/mnt NAP=1000.$RANDOM$RANDOM
            \(Self.python) listen.py /run/db.sock /mnt/db.sock >/run/heard &
            trap "kill $!" EXIT
            until [ -s /run/heard ]; do sleep 0.1; done
            cd project
            GITHUB_TOKEN=secret https_proxy=http://127.0.0.1:8000 \(user) hncontract run -- \(Self.python) scrape.py || exit
            cat /run/heard; ls /mnt; cat /proc/*/cmdline 2>/dev/null | grep -ac "[s]leep.$NAP"; true
            """)
        #expect(result.code == 0, "\(result)")
        #expect(result.output.hasSuffix("ready\ndb.sock\n0\n"), "\(result)")
        #expect(try sandbox.contents() == files)
    }

    /// Its listeners are in no list that we could ask: they have a relative name, or another network.
    static let hiddenListener = """
        import os, select, socket, sys
        os.chdir(sys.argv[1])
        os.mkfifo("pipe")
        ends = [socket.create_server("db.sock", family=socket.AF_UNIX), os.open("pipe", os.O_RDWR)]
        print("ready", flush=True)
        select.select(ends, [], [])
        print("reached", flush=True)
        """

    /// With a mount inside, the folder itself has no overlay.
    @Test(arguments: ["", asUser], ["/mnt", "/mnt/inner", "/mnt/volume", "project", "project/volume"])
    func noSocketOrPipeLeadsOutside(user: String, place: String) async throws {
        let program =
            RunPrograms.patterns + """
                import os, socket, sys
                os.chdir(sys.argv[1])
                for reach in [lambda: socket.socket(socket.AF_UNIX).connect("db.sock"),
                              lambda: os.write(os.open("pipe", os.O_WRONLY | os.O_NONBLOCK), b"x")]:
                    try: reach()
                    except OSError: pass
                own = socket.create_server("/tmp/own.sock", family=socket.AF_UNIX)
                socket.socket(socket.AF_UNIX).connect("/tmp/own.sock")
                print(read(get("news")))
                """
        let files = ["project/scrape.py": program, "project/volume/a": "", "listen.py": Self.hiddenListener]
        let result = try await Sandbox(files).offline(
            """
            mount -t tmpfs tmpfs /mnt && mkdir /mnt/inner /mnt/volume || exit 99
            mount -t tmpfs tmpfs /mnt/volume && mount -t tmpfs tmpfs project/volume || exit 99
            place=$(realpath \(place))
            unshare -n \(Self.python) listen.py $place >heard &
            trap "kill $!" EXIT
            until [ -s heard ]; do sleep 0.1; done
            (cd project; \(user) hncontract run -- \(Self.python) scrape.py $place >&2) && cat heard
            """)
        #expect(result.output == "ready\n", "\(result)")
    }

    @Test func whereNamespacesAreRefusedItSaysHowToAllowThemAndOffersAProxy() async throws {
        let files = ["scrape.py": RunPrograms.printing(author: "a.hnuser") + "\nopen('out.txt', 'w')"]
        let sandbox = try Sandbox(files)
        let refusing = "echo 0 >/proc/sys/user/max_net_namespaces; hncontract run --format json "
        let refused = await sandbox.offline(refusing + "-- \(Self.python) scrape.py")
        #expect(refused.code == 2)
        #expect(
            refused.errors.contains("sudo sysctl -w user.max_net_namespaces=") && refused.errors.contains("--proxy"),
            "\(refused)")

        let proxied = await sandbox.offline(refusing + "--proxy -- \(Self.python) scrape.py")
        #expect(proxied.findings("rule") == ["run.lost", "run.proxy"], "\(proxied)")
        #expect(try sandbox.contents() == files)
    }

    @Test func aProgramThatIgnoresTheProxyIsStartedOnce() async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.asynchronous]).judge("--proxy")
        #expect(result.code == 3 && result.starts == 1, "\(result)")
        #expect(result.detail("next") == "it may ignore proxies, and so have reached the real site")
    }

    @Test func anInterruptionEndsTheProgramAndLeavesNoFile() async throws {
        let sandbox = try Sandbox(["tmp/a": ""])
        let result = await sandbox.offline(
            """
            nap=1000.$RANDOM$RANDOM
            count() { cat /proc/*/cmdline 2>/dev/null | grep -ac "[s]leep.$nap"; }
            TMPDIR=$PWD/tmp NAP=$nap hncontract run -- sh -c 'sleep $NAP' &
            until [ $(count) = 1 ]; do sleep 0.1; done
            kill $!; wait $!; count; ls tmp
            """)
        #expect(result.output == "0\na\n", "\(result)")
    }

    /// The signal comes as soon as the folder is there, while no program runs.
    @Test(arguments: ["TERM", "INT", "HUP"]) func aSignalBetweenStartsLeavesNoFolder(signal: String) async throws {
        let sandbox = try Sandbox(["tmp/a": ""])
        let result = await sandbox.offline(
            """
            TMPDIR=$PWD/tmp hncontract run -- sleep 1000 &
            until compgen -G 'tmp/hncontract-*' >/dev/null; do :; done
            kill -\(signal) $!; wait $!; echo $?; ls tmp
            """)
        #expect(result.output == "130\na\n", "\(result)")
    }

    @Test func aProgramThatIsNotThereIsInconclusive() async throws {
        let result = try await Sandbox().offline("hncontract run -- no-such-program")
        #expect(result.code == 3 && result.output.contains("could not start: No such file"), "\(result)")
    }
}
