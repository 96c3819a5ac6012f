#include "ui/viewport/picture/picture_builder.h"

namespace orrery {

std::vector<Slot> PictureBuilder::thinnedOut(std::vector<Slot> nodes, double squareInPixels) const {
    const glm::ivec2 squares = glm::ceil(projection.size() / squareInPixels);
    if (!isCrowded() || std::ssize(nodes) <= squares.x * squares.y / 4) {
        return nodes;
    }
    std::vector<bool> taken(static_cast<std::size_t>(squares.x * squares.y));
    std::erase_if(nodes, [&](Slot slot) {
        const Vec2 square = projection.toPixel(posed.pose[slot].origin).value_or(Vec2(-1)) / squareInPixels;
        if (!(square.x >= 0 && square.y >= 0 && square.x < squares.x && square.y < squares.y)) {
            return slot != current;
        }
        auto isTaken = taken[static_cast<int>(square.y) * squares.x + static_cast<int>(square.x)];
        const bool goes = isTaken && slot != current;
        isTaken = true;
        return goes;
    });
    return nodes;
}

} // namespace orrery
