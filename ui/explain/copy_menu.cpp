#include "ui/explain/copy_menu.h"

#include "core/explain/writing.h"
#include "core/math/roundoff.h"
#include "core/text/text.h"
#include "ui/widgets/command.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace orrery {

void fillCopyMenu(QMenu& menu, Workspace& workspace) {
    const auto add = [&](const QString& name, const QString& text, std::function<QString(const Product&)> write) {
        addCommand(menu, {"copy-" + name, text, Text::tr("Copy it for the node and the frame of the Explain panel")},
                   [&workspace, write = std::move(write)] {
                       const Record withoutShape =
                           Record(workspace.explainOptions().values()).set(explainOptions::stepping, false);
                       workspace.report(explainOptions::productFor(workspace.scene(), workspace.compiled().evaluator(),
                                                                   withoutShape, workspace.clock().moment())
                                            .map([&](const Product& found) {
                                                QGuiApplication::clipboard()->setText(write(found));
                                            }));
                   });
    };
    const std::array<std::pair<Markup, QString>, 3> markups{
        {{Markup::Text, Text::tr("Text")}, {Markup::Latex, "LaTeX"}, {Markup::NumPy, "NumPy"}}};
    for (const auto& [markup, name] : markups) {
        add("matrix-" + name.toLower(), Text::tr("Matrix as %1").arg(name),
            [&workspace, markup = markup](const Product& found) {
                return matrixAs(
                    markup, writtenFor(workspace.explainOptions()[explainOptions::vectors], fullMatrix(found.matrix)));
            });
    }
    menu.addSeparator();
    for (const auto& [markup, name] : markups) {
        add("product-" + name.toLower(), Text::tr("Product as %1").arg(name),
            [&workspace, markup = markup](const Product& found) {
                return productAs(markup, found, workspace.explainOptions()[explainOptions::vectors],
                                 workspace.tools()[tools::angles]);
            });
    }
    menu.addSeparator();
    add("urdf", Text::tr("Pose as a URDF Origin"), [&workspace](const Product& found) {
        if (!isNearly(found.matrix, {rigidRotation(found.matrix.linear).value_or(Mat3(1.0)), found.matrix.origin})) {
            emit workspace.remarked(Text::tr("A URDF origin has no scale or shear, so those were left out."));
        }
        return urdfOrigin(found.matrix);
    });
}

} // namespace orrery
