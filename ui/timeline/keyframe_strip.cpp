#include "ui/timeline/keyframe_strip.h"

#include "core/edit/curve_edits.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace orrery {

KeyframeStrip::KeyframeStrip(Workspace& workspace, const Scrubber& scrubber, const SelectedTracks& tracks)
    : MarkStrip(workspace, scrubber), tracks_(tracks) {
    setAccessibleName(tr("Keyframes"));
    setToolTip(tr("The selection's keys. Drag one to move it, and right-click to delete it"));
}

std::vector<KeyframeStrip::Lane> KeyframeStrip::lanes() const {
    const std::vector<KeyTrack>& all = tracks_.all();
    std::vector<Lane> found;
    std::vector<const Property*> sorts;
    for (const KeyTrack& track : all) {
        const Property* sort = fieldOf(workspace().scene(), track).property;
        const auto index =
            std::ssize(all) <= laneCount ? std::ssize(sorts) : std::ranges::find(sorts, sort) - sorts.begin();
        if (index == std::ssize(sorts) && index < laneCount) {
            sorts.push_back(sort);
            found.push_back({tracks_.nameOf(track), {track}});
            continue;
        }
        Lane& lane = found[std::min<std::size_t>(index, laneCount - 1)];
        if (index >= laneCount) {
            lane.name = tr("Others");
        } else if (lane.tracks.size() == 1) {
            lane.name = tracks_.sortOf(track);
        }
        lane.tracks.push_back(track);
    }
    return found;
}

Numbers KeyframeStrip::timesOf(const KeyTrack& track) const {
    return workspace().scene().record(track.animator)[track.keys->times];
}

std::optional<MarkStrip::Mark> KeyframeStrip::markAt(const QPointF& point) const {
    const int lane = static_cast<int>(point.y()) / laneHeight;
    const std::vector<Lane> all = lanes();
    if (lane >= std::ssize(all)) {
        return std::nullopt;
    }
    std::optional<Mark> nearest;
    double least = 7;
    for (const KeyTrack& track : all[lane].tracks) {
        const Numbers times = timesOf(track);
        for (const double seconds : times.all()) {
            if (const double distance = std::abs(xOf(seconds) - point.x()); distance < least) {
                least = distance;
                nearest = Mark{lane, seconds};
            }
        }
    }
    return nearest;
}

QString KeyframeStrip::titleOfEdit(bool deletes) const {
    return deletes ? tr("Delete a key") : tr("Move a key");
}

Outcome KeyframeStrip::moveMark(const Mark& mark, std::optional<double> to) {
    const std::vector<Lane> all = lanes();
    if (mark.lane >= std::ssize(all)) {
        return {};
    }
    KeyChoice choice;
    for (const KeyTrack& track : all[mark.lane].tracks) {
        if (hasKeyAt(workspace().scene(), track, mark.seconds)) {
            choice.try_emplace(track);
        }
    }
    return changeKeys(workspace().document(), titleOfEdit(!to), choice, [&](KeyList& list, KeySet&) {
        if (std::optional<Keyframe> key = list.take(mark.seconds); key && to) {
            key->seconds = *to;
            list.put(*key);
        }
    });
}

std::vector<double> KeyframeStrip::shownTimes(int lane, const std::vector<KeyTrack>& tracks) const {
    constexpr double pixelsApart = 3;
    const double first = secondsAt(axis().left - 1);
    const double last = secondsAt(axis().right + 1);
    const double step = secondsAt(pixelsApart) - secondsAt(0);
    std::vector<double> byColumn(static_cast<std::size_t>((last - first) / step) + 2, NAN);
    const auto columnOf = [&](double seconds) { return static_cast<std::size_t>((seconds - first) / step); };
    for (const KeyTrack& track : tracks) {
        const Numbers times = timesOf(track);
        const std::span<const double> all = times.all();
        for (auto key = std::ranges::lower_bound(all, first); key != all.end() && *key <= last;) {
            double& shown = byColumn[columnOf(*key)];
            shown = std::isnan(shown) ? *key : shown;
            key = std::lower_bound(key + 1, all.end(), first + static_cast<double>(columnOf(*key) + 1) * step);
        }
        if (const std::optional<double> chosen = chosenTimeIn(lane);
            chosen >= first && chosen <= last && hasKeyAt(workspace().scene(), track, *chosen)) {
            byColumn[columnOf(*chosen)] = *chosen;
        }
    }
    std::erase_if(byColumn, [](double seconds) { return std::isnan(seconds); });
    return byColumn;
}

void KeyframeStrip::paintLanes(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const std::vector<Lane> all = lanes();
    for (int lane = 0; lane < laneCount; ++lane) {
        paintGround(painter, lane * laneHeight, laneHeight, lane < std::ssize(all) ? all[lane].name : QString());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.field);
    for (int lane = 0; lane < std::ssize(all); ++lane) {
        const NodeId id = all[lane].tracks.front().animator.node;
        const QColor color = id == all[lane].tracks.back().animator.node ? theme.frameColor(id) : theme.text;
        for (const double seconds : shownTimes(lane, all[lane].tracks)) {
            painter.setBrush(isChosen({lane, seconds}) ? theme.outline : color);
            painter.drawPolygon(QPolygonF({{6, 0}, {0, 6}, {-6, 0}, {0, -6}}).translated(pointOf(lane, seconds)));
        }
    }
}

} // namespace orrery
