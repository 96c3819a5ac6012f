#include "core/edit/renaming.h"

#include "core/animators/joint_values.h"
#include "core/edit/node_edits.h"
#include "core/text/text.h"

#include <QRegularExpression>
#include <QSet>

namespace orrery {

namespace renaming {

const Typed<QString> name{{
    .key = "name",
    .label = QT_TRANSLATE_NOOP("Label", "New name"),
    .help = QT_TRANSLATE_NOOP(
        "Label",
        "A number is added, or takes the place of #: Leg##_L gives Leg01_L. Leave it empty to keep the names."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Typed<std::int64_t> first{{
    .key = "first",
    .label = QT_TRANSLATE_NOOP("Label", "Count from"),
    .help = QT_TRANSLATE_NOOP("Label", "The number of the node that is highest in the outliner."),
    .type = ValueType::Integer,
    .initial = 1.0,
    .range = {0, 1e9},
}};

const Typed<QString> find{{
    .key = "find",
    .label = QT_TRANSLATE_NOOP("Label", "Replace"),
    .help = QT_TRANSLATE_NOOP("Label", "The text to look for in each name. Capitals count."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Typed<QString> replacement{{
    .key = "replacement",
    .label = QT_TRANSLATE_NOOP("Label", "With"),
    .help = QT_TRANSLATE_NOOP("Label", "What takes the place of that text. Leave it empty to take the text out."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Schema schema{.properties = {&name, &first, &find, &replacement}};

} // namespace renaming

namespace {

QString withNumberIn(QString pattern, std::int64_t number) {
    static const QRegularExpression placeOfNumber(QStringLiteral("#+|\\z"));
    const QRegularExpressionMatch place = placeOfNumber.match(pattern);
    return pattern.replace(place.capturedStart(), place.capturedLength(),
                           QString::number(number).rightJustified(place.capturedLength(), u'0'));
}

} // namespace

Outcome renameNodes(Document& document, const std::vector<NodeId>& ids, const Record& options) {
    const Scene& scene = document.scene();
    const QSet<NodeId> chosen(ids.begin(), ids.end());
    std::int64_t number = options[renaming::first];
    std::vector<ValueEdit> edits;
    for (const Node* node : scene.nodesInOrder()) {
        if (!chosen.contains(node->id)) {
            continue;
        }
        QString name = options.isInitial(renaming::name) ? node->values[nodes::name]
                                                         : withNumberIn(options[renaming::name], number++);
        if (!options.isInitial(renaming::find)) {
            name.replace(options[renaming::find], options[renaming::replacement]);
        }
        if (name == node->values[nodes::name]) {
            continue;
        }
        if (name.trimmed().isEmpty()) {
            return failure(Text::tr("%1 would be left with no name.").arg(nodesInWords(scene, {node->id})));
        }
        edits.push_back({{node->id}, &nodes::name, name});
    }
    std::ranges::move(editsToKeepMimics(scene, edits), std::back_inserter(edits));
    return document.setValues(Text::tr("Rename %1").arg(nodesInWords(scene, ids)), std::move(edits));
}

} // namespace orrery
