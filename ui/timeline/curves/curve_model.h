#pragma once

#include "core/edit/curve_edits.h"
#include "ui/timeline/selected_tracks.h"

namespace orrery {

/// A track as the curve editor shows it, with a curve for each part of its value.
struct PlottedTrack {
    unsigned allParts() const { return (1U << curve.width) - 1; }
    bool shows(int part) const { return shownParts >> part & 1; }
    bool moves(int part) const { return movingParts >> part & 1; }
    double withinLimits(double value) const { return std::max(std::min(value, limits.maximum), limits.minimum); }
    QColor colorOf(int part) const;
    /// "x", "y", "z" or "w", or nothing for a track of one number.
    QString letterOf(int part) const;

    KeyTrack track;
    QString name;
    KeyframeCurve curve;
    Notation notation = {};
    Range limits = {};
    unsigned shownParts = 0;
    /// Those whose keys are not all level.
    unsigned movingParts = 0;
};

/// What the curve editor shows, which of its keys are chosen, and the edit of those that is under way.
class CurveModel : public QObject {
    Q_OBJECT

public:
    CurveModel(Workspace& workspace, const SelectedTracks& selected, TimeRange& range, QObject* parent);

    Workspace& workspace() const { return workspace_; }
    TimeRange& range() const { return range_; }
    const SelectedTracks& selected() const { return selected_; }
    double fps() const { return workspace_.scene().settings()[settings::fps]; }

    /// The list is good until the next change.
    const std::vector<PlottedTrack>& tracks() const;
    const PlottedTrack* find(const KeyTrack& track) const;
    void setShown(const KeyTrack& track, unsigned parts);
    /// Hides all else or, if that is hidden already, shows everything again.
    void isolate(const KeyTrack& track, unsigned parts);
    bool hidesAny() const;
    void showAll();

    /// Only keys that are there and are shown.
    const KeyChoice& choice() const;
    /// The parts of this key that are chosen.
    unsigned chosenParts(const KeyTrack& track, double seconds) const;
    /// From the first chosen key to the last.
    std::optional<TickSpan> chosenTicks() const;
    void choose(KeyChoice choice);
    void chooseAll();

    /// Shows a change of the chosen keys, as they were before the first preview.
    Outcome preview(const QString& title, const KeyChange& change);
    void commit();
    void cancel();
    bool isPreviewing() const { return beforePreview_.has_value(); }
    /// Previews and commits.
    void apply(const QString& title, const KeyChange& change);

signals:
    void changed();
    /// Other curves are shown than before.
    void curvesReplaced();

private:
    void outdate();
    void replaceCurves();
    PlottedTrack plot(const KeyTrack& track) const;
    void dropStaleChoice() const;

    Workspace& workspace_;
    const SelectedTracks& selected_;
    TimeRange& range_;
    mutable std::optional<std::vector<PlottedTrack>> tracks_;
    std::map<KeyTrack, unsigned, TrackOrder> hiddenParts_;
    mutable KeyChoice choice_;
    std::optional<KeyChoice> beforePreview_;
};

} // namespace orrery
