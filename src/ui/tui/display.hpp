#pragma once

#include <string>
#include <string_view>

#include "src/ui/render/style.hpp"
#include "src/ui/tui/abilities.hpp"

namespace jeux::ui::tui {

/// What a person has chosen, and what their terminal can do, which together make a Style.
class Display {
 public:
  Display() = default;
  Display(Abilities abilities, render::Graphics graphics, const render::Theme& theme)
      : abilities_(abilities), graphics_(graphics), theme_(&theme) {}

  render::Style style() const;
  Abilities& abilities() { return abilities_; }
  const Abilities& abilities() const { return abilities_; }

  // The commands of the same names. With no word, they go to the next choice. They give a sentence
  // for the person, or throw an Error that lists the choices.
  std::string set_graphics(std::string_view word);
  std::string set_theme(std::string_view word);
  /// Why boards cannot be drawn in the mode that was asked for; empty if they can.
  std::string shortfall() const;

 private:
  std::string obstacle_to(render::Graphics graphics) const;

  Abilities abilities_;
  render::Graphics graphics_ = render::Graphics::Auto;
  const render::Theme* theme_ = &render::themes().front();
};

}  // namespace jeux::ui::tui
