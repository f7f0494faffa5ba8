//! The pictures.

use popwizz_gal::compile;
use popwizz_gal::graph::{Layout, Node, NodeKind, Point, dot, layout, mermaid};

const SOURCE: &str = "Guard(Watch){
* (Watch): Cell(F,#)&GotPower ? Hit :(Flee) | Key(_) ? Wait :(Watch) | True ? :(Flee)
* (Flee): Struck ? Explode :() | True ? Move(B) :(_)
* (_): Pushed ? :(Watch)
}";

/// Boxes keep apart and inside the picture, and arrows reach their box without crossing one.
pub fn assert_tidy(layout: &Layout) {
    let far = |node: &Node| Point { x: node.at.x + node.size.x, y: node.at.y + node.size.y };
    let crosses = |node: &Node, a: Point, b: Point| {
        a.x.min(b.x) < far(node).x
            && a.x.max(b.x) > node.at.x
            && a.y.min(b.y) < far(node).y
            && a.y.max(b.y) > node.at.y
    };
    let inside =
        |p: Point| (0.0..=layout.size.x).contains(&p.x) && (0.0..=layout.size.y).contains(&p.y);
    for (index, node) in layout.nodes.iter().enumerate() {
        assert!(inside(node.at) && inside(far(node)));
        assert!(!layout.nodes[..index].iter().any(|other| crosses(other, node.at, far(node))));
        assert!(
            node.rows.iter().all(|row| row.at.x + (row.text.chars().count() as f32) < far(node).x)
        );
    }
    for edge in &layout.edges {
        for stretch in edge.points.windows(2) {
            let (a, b) = (stretch[0], stretch[1]);
            assert!(inside(a) && inside(b) && (a.x == b.x || a.y == b.y));
            assert!(!layout.nodes.iter().any(|node| crosses(node, a, b)));
        }
        let (head, target) = (edge.points[edge.points.len() - 1], &layout.nodes[edge.to]);
        assert!((target.at.x..=far(target).x).contains(&head.x));
        assert!((target.at.y..=far(target).y).contains(&head.y));
    }
}

#[test]
fn a_box_lists_its_transitions_in_order_and_arrows_leave_their_rows() {
    let guard = &compile(SOURCE).unwrap()[0];
    let layout = layout(guard, SOURCE);
    assert_tidy(&layout);
    let titles: Vec<_> = layout.nodes.iter().map(|node| node.title.as_str()).collect();
    assert_eq!(titles, ["Watch", "Flee", "()", "(_)", "* (_)"]);
    let watch = &layout.nodes[0];
    assert_eq!(watch.kind, NodeKind::State(guard.start().state().unwrap()));
    let rows: Vec<_> = watch.rows.iter().map(|row| (row.transition.index(), &*row.text)).collect();
    let expected = [
        (0, "Cell(F, #) & GotPower ? Hit :(Flee)"),
        (1, "Key(_)                ? Wait"),
        (2, "True                  ? :(Flee)"),
    ];
    assert_eq!(rows, expected);
    let edges = layout.edges.iter().map(|edge| (edge.transition.map(|id| id.index()), edge.to));
    let expected =
        [(None, 0), (Some(0), 1), (Some(2), 1), (Some(3), 2), (Some(4), 3), (Some(5), 0)];
    assert_eq!(edges.collect::<Vec<_>>(), expected);
    assert_eq!(layout.edges[2].points[0].y, watch.rows[2].at.y + 0.5);
}

#[test]
fn text_stays_text_in_every_format() {
    let guard = &compile(SOURCE).unwrap()[0];
    assert!(layout(guard, SOURCE).svg().contains(">Cell(F, #) &amp; GotPower ? Hit :(Flee)<"));
    let merged =
        r#"s0 -> s1 [label=<[1] Cell(F, #) &amp; GotPower ? Hit<br align="left"/>[3] True ?<"#;
    assert!(dot(guard, SOURCE).contains(merged));
    let mermaid = mermaid(guard, SOURCE);
    assert!(mermaid.contains(r#"s0("<b>Watch</b><br/>[2] Key(#95;) ? Wait")"#));
    assert!(
        mermaid.contains(r#"s0 -->|"[1] Cell(F, #35;) #38; GotPower ? Hit<br/>[3] True ?"| s1"#)
    );
}

#[test]
fn an_automaton_with_no_state_has_a_picture() {
    let source = "Gone(){ * () }";
    let layout = layout(&compile(source).unwrap()[0], source);
    assert_tidy(&layout);
    assert_eq!((layout.nodes[0].kind, layout.nodes[0].initial), (NodeKind::End, true));
}
