#pragma once

#include "core/io/common/format.h"

class QCommandLineParser;

namespace orrery {

/// Reads "A-B", the value of the command line's option with this name.
Result<TickRange> parseTickRange(const QString& option, const QString& text);

/// The formats' options on the command line: --KEY VALUE for each property, or just --KEY for a flag.
class FormatOptions {
public:
    static void addTo(QCommandLineParser& parser, std::span<const Format> formats);
    /// The options of the other formats are checked too, and then have no effect.
    static Result<FormatOptions> read(const QCommandLineParser& parser, std::span<const Format> formats,
                                      const Format& output);

    /// The output's defaults for this scene, with the values that were given in their place.
    std::optional<Record> valuesFor(const Scene& scene) const;

private:
    explicit FormatOptions(const Format& output) : output_(&output) {}

    const Format* output_;
    std::vector<std::pair<const Property*, Value>> given_;
};

} // namespace orrery
