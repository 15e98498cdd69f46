#include "src/play/kiosk_visit.hpp"

#include "src/cli/console.hpp"
#include "src/cli/help.hpp"
#include "src/kiosk/request.hpp"
#include "src/kiosk/visitor.hpp"
#include "src/plain/line_reader.hpp"
#include "src/play/play_options.hpp"
#include "src/play/visit.hpp"
#include "src/session/signals.hpp"

namespace jeux {
namespace {

/// What the visitor asks to play at once, if anything. Whatever comes of it is logged.
std::optional<Opening> let_in(kiosk::Visitor& visitor, const Command& command,
                              PlayOptions& options) {
  try {
    visitor.admit(command);
    const Arguments& arguments = visitor.arguments();
    options = visitor.options();
    read_play_options(arguments, options);
    std::optional<Opening> opening =
        arguments.has("table") ? visitor.tables().enter(arguments, options, visitor.storage())
                               : opening_for(options, visitor.storage());
    visitor.log("admitted");
    return opening;
  } catch (const kiosk::Full&) {
    visitor.log("full");
    throw;
  } catch (const Error&) {
    visitor.log("refused");
    throw;
  } catch (const std::exception&) {
    visitor.log("failed");
    throw;
  }
}

int host_visit(const Arguments& host) {
  kiosk::Visitor visitor(host);
  const Command command = kiosk::visitor_command(play_option_list());
  PlayOptions options;
  std::optional<Opening> opening = let_in(visitor, command, options);
  if (visitor.arguments().has("help")) {
    print_line(help_text(command, {}));
    return 0;
  }
  const std::string way_back = tr("To come back: {}", options.reminder);
  // At once, since the line may drop before the end.
  if (!options.reminder.empty()) say(way_back);
  const int status = visit(std::move(opening), options, visitor.storage(), visitor.tables());
  const bool idle = leaving_signal() == idle_signal;
  if (idle) print_line(tr("Nothing has been typed for too long, so the visit ends here."));
  if (status != 0 && !idle) return status;
  if (!options.reminder.empty() && visitor.has_reason_to_return()) print_line(way_back);
  return 0;
}

}  // namespace

int serve_visitor(const Arguments& host) {
  for (const Option& option : play_option_list()) {
    if (option.name != "user") host.forbid_together("kiosk", option.name);
  }
  catch_signals();
  try {
    return host_visit(host);
  } catch (const std::system_error& error) {
    // Its full text may name the host's folders.
    throw Error(tr("the server cannot take visitors: {}", error.code().message()));
  }
}

}  // namespace jeux
