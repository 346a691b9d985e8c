#include <bits/stdc++.h>
using namespace std;
typedef pair<int,string> PIS;
string ed="135702684",st;
unordered_map<string,int> d;
int dx[4]={1,-1,0,0},dy[4]={0,0,1,-1};
int h(string s){
    int r=0;
    for(int i=0;i<9;i++)if(s[i]!='0'){
        int p=ed.find(s[i]);
        r+=abs(i/3-p/3)+abs(i%3-p%3);
    }
    return r;
}
int main(){
    cin>>st;
    priority_queue<PIS,vector<PIS>,greater<PIS>> q;
    q.push({h(st),st});
    d[st]=0;
    while(q.size()){
        string s=q.top().second;q.pop();
        if(s==ed)break;
        int g=d[s],k=s.find('0');
        for(int i=0;i<4;i++){
            int x=k/3+dx[i],y=k%3+dy[i];
            if(x<0||y<0||x>2||y>2)continue;
            swap(s[k],s[x*3+y]);
            if(!d.count(s)||d[s]>g+1){
                d[s]=g+1;
                q.push({g+1+h(s),s});
            }
            swap(s[k],s[x*3+y]);
        }
    }
    cout<<d[ed]<<endl;
    return 0;
}
