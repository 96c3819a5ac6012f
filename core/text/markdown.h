#pragma once

#include <QString>

namespace orrery {

/// CommonMark, with x_1, x_{max}, x^2 and x^{-1} for what is lowered or raised. HTML in it stays text, a picture is
/// only its description, and a link is its words and then its address.
QString htmlOfMarkdown(const QString& markdown);

} // namespace orrery
