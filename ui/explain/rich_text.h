#pragma once

#include "core/explain/spaces.h"
#include "core/explain/term.h"

class QLabel;

/// Products and tables as HTML for a label, in the colours of their nodes.
namespace orrery {

/// It wraps, and never makes its panel wider.
QLabel* newRichLabel(const char* name, const char* role = "");

/// A user's text stays text in it.
QString coloredHtml(const QString& text, NodeId id, bool isLit = false);
/// For a label such as "Ry(-60)^-1", which is never broken.
QString factorHtml(QString label, NodeId id, bool isLit = false);
/// The index of the factor that is acting, or -1.
int litFactor(const Record& explainOptions, std::size_t count);
QString productHtml(const Terms& factors, const Record& explainOptions, AngleUnit angles);
QString spacesHtml(const Result<Spaces>& spaces);

/// So many factors are shown.
inline constexpr int mostShownFactors = 100;

} // namespace orrery
