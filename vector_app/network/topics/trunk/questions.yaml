- prompt: How does an 802.1Q trunk send the frames of its native VLAN?
  answer: Untagged
  wrong: [With a tag of 0, With two tags, It drops them]
- prompt: Which two port modes form no trunk when they face each other?
  answer: Dynamic auto and dynamic auto
  wrong: [Trunk and dynamic auto, Dynamic desirable and dynamic auto, Trunk and trunk]
- prompt: How many bytes does an 802.1Q tag add to a frame?
  answer: "4"
  wrong: ["2", "8", "12"]
- prompt: What goes wrong if the two ends of a trunk have different native VLANs?
  answer: Untagged frames leave one VLAN and arrive in another, so traffic leaks between the two.
