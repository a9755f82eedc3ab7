import Foundation
import HNCCommands

exit(await Tool.run(Array(CommandLine.arguments.dropFirst())))
