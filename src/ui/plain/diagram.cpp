#include "src/ui/plain/diagram.hpp"

#include "base/console.hpp"
#include "src/session/answers.hpp"
#include "src/ui/plain/line_reader.hpp"
#include "src/ui/render/rules_page.hpp"

namespace jeux::ui::plain {

void show_diagram(const Game& game, const Scene& scene, bool turned) {
  say_all(render::draw_diagram(game, scene, render::Style::plain(ascii_only()), turned).lines());
  if (const std::string key = render::legend(game, scene, ascii_only()); !key.empty()) say(key);
  say_all(session::describe_surroundings(game, scene));
}

}  // namespace jeux::ui::plain
