#include "ui/shell/project/picture_options.h"

#include "core/limits.h"

namespace orrery::pictureOptions {

const Typed<double> width{{
    .key = "width",
    .label = QT_TRANSLATE_NOOP("Label", "Width"),
    .help = QT_TRANSLATE_NOOP("Label", "Of all the panes together, in pixels."),
    .type = ValueType::Integer,
    .initial = 1280.0,
    .range = {16, longestImageSide},
}};

const Typed<double> height{{
    .key = "height",
    .label = QT_TRANSLATE_NOOP("Label", "Height"),
    .help = QT_TRANSLATE_NOOP("Label", "In pixels."),
    .type = ValueType::Integer,
    .initial = 720.0,
    .range = {16, longestImageSide},
}};

const Typed<bool> allPanes{{
    .key = "allPanes",
    .label = QT_TRANSLATE_NOOP("Label", "All panes"),
    .help = QT_TRANSLATE_NOOP("Label", "Put every pane side by side, or draw only the active one."),
    .type = ValueType::Flag,
    .initial = true,
}};

const Typed<bool> withOverlays{{
    .key = "withOverlays",
    .label = QT_TRANSLATE_NOOP("Label", "Grids and labels"),
    .help = QT_TRANSLATE_NOOP("Label", "Without them there are only the shapes."),
    .type = ValueType::Flag,
    .initial = true,
}};

const Typed<bool> withCaption{{
    .key = "withCaption",
    .label = QT_TRANSLATE_NOOP("Label", "Caption"),
    .help = QT_TRANSLATE_NOOP("Label", "Put the name and the caption of the lesson's step above the panes."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> withPlots{{
    .key = "withPlots",
    .label = QT_TRANSLATE_NOOP("Label", "Plots"),
    .help = QT_TRANSLATE_NOOP("Label", "Put the plots under the panes."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> withTime{{
    .key = "withTime",
    .label = QT_TRANSLATE_NOOP("Label", "Time"),
    .help = QT_TRANSLATE_NOOP("Label", "Put the time and the frame at the bottom."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> everyStep{{
    .key = "everyStep",
    .label = QT_TRANSLATE_NOOP("Label", "Every step"),
    .help = QT_TRANSLATE_NOOP("Label", "A numbered picture of each step of the lesson, with its own values and view."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> moving{{
    .key = "moving",
    .label = QT_TRANSLATE_NOOP("Label", "Many frames"),
    .help = QT_TRANSLATE_NOOP("Label", "A video, or numbered pictures, and not one picture of the present frame."),
    .type = ValueType::Flag,
    .initial = false,
    .offered = [](const Record& options) { return !options[everyStep]; },
}};

const Typed<double> first{{
    .key = "first",
    .label = QT_TRANSLATE_NOOP("Label", "First frame"),
    .help = QT_TRANSLATE_NOOP("Label", "Where it starts."),
    .type = ValueType::Integer,
    .initial = 0.0,
    .range = {0, 1e9},
    .offered = [](const Record& options) { return options[moving] && !options[everyStep]; },
}};

const Typed<double> last{{
    .key = "last",
    .label = QT_TRANSLATE_NOOP("Label", "Last frame"),
    .help = QT_TRANSLATE_NOOP("Label", "Where it ends. This frame is included."),
    .type = ValueType::Integer,
    .initial = 0.0,
    .range = {0, 1e9},
    .offered = [](const Record& options) { return options[moving] && !options[everyStep]; },
}};

const Schema schema{.properties = {&width, &height, &allPanes, &withOverlays, &withCaption, &withPlots, &withTime,
                                   &everyStep, &moving, &first, &last}};

Snapshot snapshotWith(const Record& options, const CompiledScene& compiled, const ViewState& view, const Moment& moment,
                      const LessonStep* step) {
    return {.panes = view.panes,
            .moment = moment,
            .size = QSizeF(options[width], options[height]).toSize(),
            .overlays = options[withOverlays],
            .drawn = view.overlays,
            .step = step ? std::optional(step->record) : std::nullopt,
            .showsCaption = options[withCaption],
            .plots = options[withPlots] ? plotsOf(compiled, view.overlays) : std::vector<Series>(),
            .showsTime = options[withTime]};
}

} // namespace orrery::pictureOptions
