mistakes:
  - {name: nearly every address excluded, line: '(ip dhcp excluded-address \S+ \d+\.\d+\.\d+)\.\d+', becomes: ['\1.250']}
  - {name: days for hours, line: 'lease 0 (\d+)', becomes: ['lease \1']}
  - {name: VRRP for HSRP, line: 'standby (\d+ (?:ip|priority|preempt|track)\b.*)', becomes: ['vrrp \1']}
  - {name: too small a decrement, line: '(.* track .* decrement) \d+', becomes: ['\1 1']}

choices:
  - {name: lease time, line: 'lease (\d+).*', stated_by: ''}
  - {name: lease hours, line: 'lease \d+ (\d+).*', stated_by: ''}
  - {name: lease minutes, line: 'lease \d+ \d+ (\d+)', stated_by: ''}
  - {name: pool's name, line: 'ip dhcp pool (\S+)', stated_by: '(?-i:VALUE)', is_label: true}
  - name: tracked object's number
    line: '(?:(?:standby|vrrp) \d+ )?track (\d+)(?: .*)?'
    stated_by: '(track|object)( number)? VALUE'
    is_label: true
