#include "ui/timeline/curves/curve_model.h"

#include "core/animators/joint.h"
#include "ui/theme/theme.h"

#include <ranges>

namespace orrery {

QColor PlottedTrack::colorOf(int part) const {
    const Theme& theme = Theme::current();
    if (curve.width == 1) {
        return theme.frameColor(track.animator.node + track.animator.index);
    }
    return part < 3 ? theme.axes.at(part) : theme.worldFrame;
}

QString PlottedTrack::letterOf(int part) const {
    return curve.width == 1 ? QString() : QStringLiteral("xyzw").mid(part, 1);
}

CurveModel::CurveModel(Workspace& workspace, const SelectedTracks& selected, TimeRange& range, QObject* parent)
    : QObject(parent), workspace_(workspace), selected_(selected), range_(range) {
    connect(&selected, &SelectedTracks::changed, this, &CurveModel::outdate);
    connect(&workspace.tools(), &LiveRecord::changed, this, &CurveModel::outdate);
    connect(&workspace.selection(), &Selection::changed, this, &CurveModel::replaceCurves);
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            choice_.clear();
            showAll();
        } else if (change.kind == Change::Kind::Parts) {
            // Tracks are known by their animators' places in the list.
            std::erase_if(hiddenParts_, [&](const auto& hidden) {
                return std::ranges::count(change.nodes, hidden.first.animator.node) > 0;
            });
        }
    });
}

void CurveModel::outdate() {
    tracks_.reset();
    emit changed();
}

void CurveModel::replaceCurves() {
    outdate();
    emit curvesReplaced();
}

PlottedTrack CurveModel::plot(const KeyTrack& track) const {
    const Scene& scene = workspace_.scene();
    const Record& animator = scene.record(track.animator);
    const Property* property = fieldOf(scene, track).property;
    const AngleUnit angles = workspace_.tools()[tools::angles];
    PlottedTrack plotted{track, selected_.nameOf(track), curveOf(scene, track)};
    if (property == &joint::value) {
        plotted.notation = notationOf(animator, angles);
        plotted.limits = {animator[joint::minimum], animator[joint::maximum]};
    } else if (plotted.curve.width == 1) {
        plotted.limits = property->range;
    } else if (property == &nodes::rotation && plotted.curve.width == 3) {
        plotted.notation = Notation::angle(angles);
    }
    const auto hidden = hiddenParts_.find(track);
    plotted.shownParts = plotted.allParts() & ~(hidden == hiddenParts_.end() ? 0 : hidden->second);
    const glm::dvec4 first = plotted.curve.row(0);
    for (std::size_t key = 1; key < plotted.curve.times.all().size() && plotted.movingParts != plotted.allParts();
         ++key) {
        const glm::dvec4 value = plotted.curve.row(key);
        for (int part = 0; part < plotted.curve.width; ++part) {
            plotted.movingParts |= value[part] != first[part] ? 1U << part : 0;
        }
    }
    return plotted;
}

const std::vector<PlottedTrack>& CurveModel::tracks() const {
    constexpr int mostTracks = 300;
    if (!tracks_) {
        tracks_.emplace();
        for (const KeyTrack& track : selected_.all() | std::views::take(mostTracks)) {
            tracks_->push_back(plot(track));
        }
        dropStaleChoice();
    }
    return *tracks_;
}

const PlottedTrack* CurveModel::find(const KeyTrack& track) const {
    const auto found = std::ranges::find(tracks(), track, &PlottedTrack::track);
    return found == tracks().end() ? nullptr : &*found;
}

void CurveModel::setShown(const KeyTrack& track, unsigned parts) {
    hiddenParts_[track] = ~parts;
    replaceCurves();
}

void CurveModel::isolate(const KeyTrack& track, unsigned parts) {
    const auto wanted = [&](const PlottedTrack& each) { return each.track == track ? parts : 0; };
    if (std::ranges::all_of(tracks(), [&](const PlottedTrack& each) { return each.shownParts == wanted(each); })) {
        showAll();
        return;
    }
    for (const PlottedTrack& each : tracks()) {
        hiddenParts_[each.track] = ~wanted(each);
    }
    replaceCurves();
}

bool CurveModel::hidesAny() const {
    return std::ranges::any_of(tracks(), [](const PlottedTrack& each) { return each.shownParts != each.allParts(); });
}

void CurveModel::showAll() {
    hiddenParts_.clear();
    replaceCurves();
}

void CurveModel::dropStaleChoice() const {
    for (auto& [track, chosen] : choice_) {
        const PlottedTrack* plotted = find(track);
        for (auto& [seconds, parts] : chosen) {
            parts &=
                plotted && std::ranges::binary_search(plotted->curve.times.all(), seconds) ? plotted->shownParts : 0;
        }
        std::erase_if(chosen, [](const auto& key) { return key.second == 0; });
    }
    std::erase_if(choice_, [](const auto& entry) { return entry.second.empty(); });
}

const KeyChoice& CurveModel::choice() const {
    if (!choice_.empty()) {
        tracks();
    }
    return choice_;
}

unsigned CurveModel::chosenParts(const KeyTrack& track, double seconds) const {
    const auto chosen = choice().find(track);
    if (chosen == choice_.end()) {
        return 0;
    }
    const auto key = chosen->second.find(seconds);
    return key == chosen->second.end() ? 0 : key->second;
}

std::optional<TickSpan> CurveModel::chosenTicks() const {
    TickSpan ticks{INFINITY, -INFINITY};
    for (const KeySet& chosen : choice() | std::views::values) {
        ticks = {std::min(ticks.first, Moment::atSeconds(chosen.begin()->first, fps()).tick),
                 std::max(ticks.last, Moment::atSeconds(chosen.rbegin()->first, fps()).tick)};
    }
    return choice_.empty() ? std::nullopt : std::optional(ticks);
}

void CurveModel::choose(KeyChoice choice) {
    tracks();
    choice_ = std::move(choice);
    dropStaleChoice();
    emit changed();
}

void CurveModel::chooseAll() {
    KeyChoice all;
    for (const PlottedTrack& each : tracks()) {
        KeySet& chosen = all[each.track];
        for (const double seconds : each.curve.times.all()) {
            chosen.emplace_hint(chosen.end(), seconds, each.shownParts);
        }
    }
    choose(std::move(all));
}

Outcome CurveModel::preview(const QString& title, const KeyChange& change) {
    Document& document = workspace_.document();
    if (!beforePreview_) {
        document.commitPreview();
        beforePreview_ = choice();
        range_.setHeld(true);
    }
    KeyChoice after = *beforePreview_;
    const Outcome outcome = document.preview(title, [&] { return changeKeys(document, title, after, change); });
    if (outcome) {
        choose(std::move(after));
    } else {
        choose(*beforePreview_);
    }
    return outcome;
}

void CurveModel::commit() {
    if (std::exchange(beforePreview_, std::nullopt)) {
        workspace_.document().commitPreview();
        range_.setHeld(false);
        emit changed();
    }
}

void CurveModel::cancel() {
    if (std::optional<KeyChoice> before = std::exchange(beforePreview_, std::nullopt)) {
        workspace_.document().cancelPreview();
        range_.setHeld(false);
        choose(std::move(*before));
    }
}

void CurveModel::apply(const QString& title, const KeyChange& change) {
    commit();
    workspace_.report(preview(title, change));
    commit();
}

} // namespace orrery
