#include "core/lesson/caption.h"

#include "core/lesson/named_values.h"
#include "core/text/formula.h"
#include "core/text/markdown.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {

Caption::Caption(const Record& step, const Typed<QString>& text) {
    if (!step[lesson::markdown]) {
        pieces_ << "<p style='white-space: pre-wrap'>" + step[text].toHtmlEscaped() + "</p>";
        return;
    }
    // Markdown would take a formula's stars for emphasis, so a mark holds its place. The marks are numbered, since
    // Markdown drops some text, such as the address of a picture.
    static const QRegularExpression liveValue(QStringLiteral(R"(\{\{([^{}]*)\}\})"));
    const QChar mark = QChar::ObjectReplacementCharacter;
    const QString typed = step[text].remove(mark);
    const QStringList names = namesIn(step);
    std::vector<std::pair<QString, std::shared_ptr<const Formula>>> found;
    QString marked;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : liveValue.globalMatch(typed)) {
        if (const auto formula = Formula::compile(match.captured(1), names)) {
            marked += typed.mid(done, match.capturedStart() - done) + mark + QString::number(found.size()) + mark;
            done = match.capturedEnd();
            found.emplace_back(match.captured(1), *formula);
        } else {
            problems_ << Text::tr("the live value %1 %2").arg(oneLine(match.captured()), formula.error().inWords());
        }
    }
    const QStringList parts = htmlOfMarkdown(marked + typed.mid(done)).split(mark);
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (index % 2 == 0) {
            pieces_ << parts[index];
        } else {
            formulas_ << found.at(parts[index].toUInt()).first;
            compiled_.push_back(found.at(parts[index].toUInt()).second);
        }
    }
}

QString Caption::html(const Moment& moment, std::span<const double> named) const {
    QString whole = pieces_.front();
    for (qsizetype index = 0; index < formulas_.size(); ++index) {
        const double value = compiled_[index]->valueAt(moment.seconds, moment.tick, named);
        whole += (std::isfinite(value) ? roundedNumber(value, 2) : QStringLiteral("–")) + pieces_[index + 1];
    }
    return whole;
}

} // namespace orrery
