#include "src/ui/tui/pixel_writer.hpp"

#include <algorithm>
#include <utility>

#include "src/ui/render/inlay_pixels.hpp"
#include "src/ui/tui/image_encoding.hpp"

namespace jeux::ui::tui {
namespace {

using render::Image;
using render::Inlay;
using render::Rect;

constexpr int cursor_image = 1;
constexpr int cursor_depth = 1 << 30;
/// xterm cuts a sixel image at 1000 pixels, and chafa reserves 43 bytes for each pixel.
constexpr Cell largest_sixel{1000, 400};
/// A terminal draws each of kitty's images anew for every frame.
constexpr std::size_t most_kitty_images = 150;

bool shows_picture(const render::Canvas& canvas, Cell cell) {
  return canvas.at(cell).ground == render::Ground::Picture;
}

}  // namespace

std::string PixelWriter::clear(Cell size, Cell cell_pixels, bool kitty) {
  const bool deletes = kitty_ && last_image_ != 0;
  size_ = size;
  cell_pixels_ = cell_pixels;
  kitty_ = kitty;
  shown_.clear();
  tiles_.assign(cell_pixels == Cell{} ? 0 : static_cast<std::size_t>(size.x) * size.y, {});
  cells_of_.clear();
  cursor_.reset();
  last_image_ = 0;
  return std::string(deletes ? deletion : "");
}

std::string PixelWriter::withdraw(const render::Canvas& canvas) {
  bool uncovered = false;
  for (int index = 0; index < std::ssize(tiles_); ++index) {
    if (tiles_[index].image == 0 || shows_picture(canvas, {index % size_.x, index / size_.x}))
      continue;
    release(std::exchange(tiles_[index], {}).image);
    uncovered = true;
  }
  // Text wipes the sixels under it, but kitty's images lie over text and over one another.
  if (!kitty_ || (!uncovered && cells_of_.size() <= most_kitty_images)) return {};
  std::vector<Shown> kept = std::move(shown_);
  std::string bytes = clear(size_, cell_pixels_, kitty_);
  shown_ = std::move(kept);
  return bytes;
}

std::string PixelWriter::update(const render::Canvas& canvas) {
  if (tiles_.empty()) return {};
  const std::vector<Inlay>& inlays = canvas.inlays();
  const auto marked =
      std::ranges::find_if(inlays, [](const Inlay& inlay) { return inlay.cursor.has_value(); });
  const bool stays = cursor_ && marked != inlays.end() && marked->area == cursor_->area &&
                     marked->cursor == cursor_->cursor;
  std::string bytes = stays ? "" : erase_cursor(canvas);
  std::vector<Shown> shown;
  for (const Inlay& inlay : inlays) {
    shown.push_back(painted(inlay));
    const std::string changes = send_changes(shown.back(), canvas);
    bytes += changes;
    const bool overdrawn = !kitty_ && !changes.empty();
    if (!inlay.cursor || &inlay != &*marked || (stays && !overdrawn)) continue;
    bytes += send_cursor(shown.back(), canvas, false);
    cursor_ = inlay;
  }
  shown_ = std::move(shown);
  return bytes;
}

/// From the pixels of the last picture, where they still serve.
PixelWriter::Shown PixelWriter::painted(const Inlay& inlay) {
  const auto last = std::ranges::find_if(shown_, [&](const Shown& shown) {
    return shown.inlay.area == inlay.area && shown.inlay.view.low == inlay.view.low &&
           shown.inlay.view.high == inlay.view.high && shown.inlay.background == inlay.background &&
           !shown.image.rgba.empty();
  });
  if (last == shown_.end()) return {inlay, render::paint(inlay, cell_pixels_)};
  Shown shown{inlay, std::exchange(last->image, {})};
  shown.changed = render::repaint(shown.image, *last->inlay.drawing, inlay, cell_pixels_);
  return shown;
}

std::string PixelWriter::send_changes(const Shown& shown, const render::Canvas& canvas) {
  const Rect area = shown.inlay.area;
  render::CellSet changed({area.width, area.height});
  render::CellSet whole = changed;
  // A sixel on the last row would scroll the screen.
  for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, size_.y - 1); ++y) {
    for (int x = std::max(area.x, 0); x < std::min(area.x + area.width, size_.x); ++x) {
      if (canvas.inlay_at({x, y}) == nullptr || canvas.inlay_at({x, y})->area != area) continue;
      const Rect cell{x - area.x, y - area.y};
      whole.add({cell.x, cell.y});
      if (tile({x, y}).image != 0 && !shown.changed) continue;
      const std::size_t hash =
          render::hash_of(shown.image, cell.scaled(cell_pixels_), shown.inlay.background);
      if (std::exchange(tile({x, y}).hash, hash) != hash || tile({x, y}).image == 0)
        changed.add({cell.x, cell.y});
    }
  }
  const Cell largest =
      kitty_ ? size_ : Cell{largest_sixel.x / cell_pixels_.x, largest_sixel.y / cell_pixels_.y};
  std::string bytes;
  std::vector<Rect> parts = changed.rectangles(largest);
  // Now, and not at the next step of the cursor, which must stay small.
  if (kitty_ && !parts.empty() && cells_of_.size() + parts.size() > most_kitty_images)
    parts = whole.rectangles(largest);
  for (const Rect part : parts) {
    const int image = last_image_ = std::max(last_image_, cursor_image) + 1;
    const Cell corner{area.x + part.x, area.y + part.y};
    bytes += placed(render::cropped(shown.image, part.scaled(cell_pixels_)), corner, image, image);
    cells_of_[image] = part.width * part.height;
    for (int y = corner.y; y < corner.y + part.height; ++y) {
      for (int x = corner.x; x < corner.x + part.width; ++x)
        bytes += release(std::exchange(tile({x, y}).image, image));
    }
  }
  return bytes;
}

std::string PixelWriter::erase_cursor(const render::Canvas& canvas) {
  const std::optional<Inlay> old = std::exchange(cursor_, {});
  if (!old) return {};
  if (kitty_) return kitty_deletion(cursor_image);
  const auto under = std::ranges::find_if(
      shown_, [&](const Shown& shown) { return shown.inlay.area == old->area; });
  return under == shown_.end() ? "" : send_cursor(*under, canvas, true);
}

/// The cursor is an image of its own, transparent but for its corners, so that a step sends little.
std::string PixelWriter::send_cursor(const Shown& shown, const render::Canvas& canvas,
                                     bool erasing) {
  const Rect area = shown.inlay.area;
  const auto is_seen = [&](Cell cell) {
    cell = {area.x + cell.x, area.y + cell.y};
    return shows_picture(canvas, cell) && cell.y < size_.y - 1;
  };
  const render::Sprite sprite =
      render::cursor_sprite(shown.inlay, cell_pixels_, erasing ? &shown.image : nullptr, is_seen);
  if (sprite.image.rgba.empty()) return {};
  return placed(sprite.image, {area.x + sprite.corner.x, area.y + sprite.corner.y}, cursor_image,
                cursor_depth);
}

std::string PixelWriter::placed(const Image& image, Cell cell, int id, int depth) const {
  return terminfo_.move_to(cell) + (kitty_ ? to_kitty(image, id, depth) : to_sixel(image));
}

/// One cell fewer shows the image.
std::string PixelWriter::release(int image) {
  if (image == 0 || --cells_of_[image] > 0) return {};
  cells_of_.erase(image);
  return kitty_ ? kitty_deletion(image) : "";
}

}  // namespace jeux::ui::tui
